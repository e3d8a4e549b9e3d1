## A fault

crash-reported =
    申し訳ありません。Mr. Moverで問題が発生しました。レポートの保存先：
    { $path }
crash-unreported = 申し訳ありません。Mr. Moverで問題が発生し、レポートも保存できませんでした：{ $error }
