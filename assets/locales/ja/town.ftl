## The town

town-play = プレイ
town-quote = 「{ $words }」
town-rooms-done = { $done }/{ $all }クリア
town-extras-done = 点灯 · おまけ{ $done }/{ $all }
town-new-rooms = 点灯 · 新着{ $new }部屋
town-caption = { $address } · { $progress }

town-room-new = 未挑戦
town-room-next = 次の依頼
town-room-extra = おまけの難問
town-extra-tag = おまけ

odd-jobs = 便利屋
odd-jobs-blurb = あちこちの小さな引っ越し。お好きなときにどうぞ。
odd-jobs-tally = { $done }/{ $all }
odd-jobs-done = 便利屋の依頼はすべて完了
odd-jobs-thanks = 注文帳は空っぽ。お茶にしましょう。

## A building is finished

town-all-lit = { $news } · 町じゅうが点灯
town-harbour-lit = { $news } · 港じゅうが点灯
town-still-dark = { $news } · あと{ $dark }軒
town-drive-on = 次へ出発
town-to-the-party = パーティーへ
town-to-the-door = 玄関へ
town-stay = おまけに挑戦

## The street party

finale-title = みんな、わが家へ
finale-thanks = ありがとう、Mr. Mover。
finale-moves = { $moves }手で町じゅうの引っ越しを終えました。ゆっくり休んでください。
finale-rooms-won = { $won }/{ $all }部屋
finale-stars = ヒントなし{ $won }部屋
finale-gold-stars = パー達成{ $won }部屋
finale-skip = スキップ

## The true ending

homecoming-title = Mr. Mover、わが家へ
homecoming-mat = おかえり
homecoming-next = 次へ
homecoming-all-letters = 手紙は12通すべて配達、住所もついに静止であります。だれが建てたか、もうおわかりですな。鍵はマットの下であります。
homecoming-some-letters =
    { $found ->
        [0] 貴殿宛ての手紙12通を、どこかに置いたのであります。部屋をお探しください。いろいろ合点がいくはずであります。
       *[other] 貴殿宛ての手紙は{ $found }通が配達済み、{ $missing }通がまだ部屋のどこかであります。読めば、いろいろ合点がいくはずであります。
    }
homecoming-thanks = 帰ったら、ずっとここがわが家。
homecoming-moves = わが家までの道のりは、{ $moves }手でした。

## Percy's news

news-caption = 速達
news-harbour = 道が港まで開通であります！あちらの箱には荷札がついております！
news-harbour-and-rooms = 道が港まで開通であります！{ $building }には新しい部屋もあります。
news-tag = 新着

## The cat

cat-name = 猫
cat-1 = んるる。
cat-2 = ついてきてない。行き先が同じなだけ。
cat-3 = その箱、使ってる？
cat-4 = この屋根は風が寒い。いい屋根は、乗ればわかる。
cat-5 = もういい。仕事に戻って。
