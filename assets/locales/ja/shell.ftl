## Loading

loading-file = 読み込み中…
loading-puzzle = パズルを作成中…
loading-cancel = 中止
loading-fault = ゲームの不具合で、実行できませんでした。
loading-puzzle-title = パズル
launch-no-such-level = { $title }は全{ $levels }面です。第{ $level }面はありません。
paste-nothing = クリップボードにテキストがありません。先に面かパズルのコードをコピーしてください。
alert-unsaved = 保存できていません。{ $cause }再試行しています。

## Quitting

quit-question = ゲームを終了しますか？
quit-would-forfeit = 現在{ $moves }手目です。終了しても、続きから再開できます。
quit-farewell = またどうぞ
quit-unsaved-question = 保存せずに終了しますか？
quit-unsaved = 最新の進行状況と変更を保存できなかったため、終了すると失われます。
quit-saved-now = すべて保存しました。
quit-save-elsewhere = このプレイを残すには、戻って{ $key }で別の場所に保存してください。
quit-make-room = ディスクの空きを増やすか書き込みを許可してから、もう一度終了してください。
quit-yes = 終了
quit-now = すぐ終了
quit-anyway = 保存せず終了
quit-stay = 戻る
