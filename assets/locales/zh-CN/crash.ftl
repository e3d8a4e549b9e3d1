crash-reported =
    抱歉，Mr. Mover 出了故障。报告已保存到
    { $path }
crash-unreported = 抱歉，Mr. Mover 出了故障，报告也没能写入：{ $error }
