## Shared words

the-piece =
    { $piece ->
        [sofa] ソファ
        [mixed] 荷物
       *[box] 箱
    }
the-lock =
    { $lock ->
        [sofa] ソファ
        [mixed] 荷物
       *[box] 箱
    }
the-blocker =
    { $blocker ->
        [sofa] ソファ
       *[box] 箱
    }
the-victim =
    { $victim ->
        [sofa] ソファ
        [mixed] 荷物
       *[box] 箱
    }
the-way =
    { $dir ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
the-dashed-place =
    { $piece ->
        [sofa] <subject>点線の2マス</subject>
       *[box] <subject>点線のマス</subject>
    }

## Pieces that can never move, or never leave a line

reason-corner =
    { $piece ->
        [sofa] このソファは<fault>壁にはまり込んで</fault>いて、二度と押し出せません。
       *[box] この箱は<fault>角に入って</fault>いて、二度と押し出せません。
    }
reason-cornered-by-locks =
    { $locks ->
        [1] この{ the-piece }は、固定された{ the-lock }に<fault>はばまれて動けません</fault>。
       *[other] この{ the-piece }は、固定された{ $locks }個の{ the-lock }に<fault>はばまれて動けません</fault>。
    }
reason-cornered-by-wardrobe =
    { $piece ->
        [sofa] このソファはタンスに<fault>入らず</fault>、ほかの向きにも二度と押せません。
       *[box] タンスの<fault>出口がふさがっている</fault>ため、この箱はタンスに<fault>はばまれて動けません</fault>。
    }
reason-frozen = この{ $count }個の{ the-piece }は、互いにじゃまをして<fault>どれも動けません</fault>。
reason-wall =
    { $count ->
        [1] この箱
       *[other] この{ $count }個の箱
    }は{ $is_along_lock ->
        [yes] <subject>色つきの列</subject>から二度と出られず
       *[no] <fault>壁ぎわから二度と離れられず</fault>
    }、そこには{ $ends_at_lock ->
        [yes]
            { $homes ->
                [0] 空いたゴールがありません
               *[other] 空いたゴールが{ $homes }個しかありません
            }
       *[no]
            { $homes ->
                [0] ゴールがありません
               *[other] ゴールが{ $homes }個しかありません
            }
    }。

## What you cannot get to

reason-walled-off = 壁にさえぎられて、この{ the-piece }まで行けません。
reason-piece-cut-off =
    { $locks ->
        [1] 固定された{ the-lock }に<fault>さえぎられて</fault>、この{ the-piece }まで行けません。
       *[other] 固定された{ $locks }個の{ the-lock }に<fault>さえぎられて</fault>、この{ the-piece }まで行けません。
    }
reason-homes-cut-off =
    { $locks ->
        [0] 壁に<fault>さえぎられて</fault>
        [1] 固定された{ the-lock }に<fault>さえぎられて</fault>
       *[other] 固定された{ $locks }個の{ the-lock }に<fault>さえぎられて</fault>
    }、{ $count ->
        [1]
            { $are_holes ->
                [yes]
                    { $is_last ->
                        [yes] 最後の穴に届きません。
                       *[no] 必要な穴に届きません。
                    }
               *[no]
                    { $is_last ->
                        [yes] 最後のゴールに届きません。
                       *[no] 必要なゴールに届きません。
                    }
            }
       *[other]
            { $are_holes ->
                [yes] これらの穴に届かず、残りでは足りません。
               *[no] これらのゴールに届かず、残りでは足りません。
            }
    }
reason-cheese-walled-off = チーズへの道は壁でふさがれています。
reason-out-of-reach =
    { $rests ->
        [1]
            { $slides ->
                [yes] もう<subject>今いるマス</subject>でしか止まれず、
               *[no] もう<subject>今いるマス</subject>から出られず、
            }そこからは{ $count ->
                [1] この{ the-piece }を押せません。
               *[other] この{ $count }個の{ the-piece }を押せません。
            }
       *[other]
            { $slides ->
                [yes] もう<subject>色つきのマス</subject>でしか止まれず、
               *[no] もう<subject>色つきのマス</subject>から出られず、
            }そのどこからも{ $count ->
                [1] この{ the-piece }を押せません。
               *[other] この{ $count }個の{ the-piece }を押せません。
            }
    }
reason-shut-in =
    { $count ->
        [1] この{ the-piece }に閉じ込められています。
       *[other] この{ $count }個の{ the-piece }に閉じ込められています。
    }{ $would_strand ->
        [yes] { the-victim }を詰ませずに<fault>しま模様の床</fault>へ出ることはできません。
       *[no] <fault>しま模様の床</fault>へは出られません。
    }
reason-corral =
    { $count ->
        [1]
            この{ the-piece }が<fault>しま模様の床</fault>を封鎖しています。{ $would_strand ->
                [yes] { the-victim }を詰ませずに裏へ回ることはできません。
               *[no] もう裏へは回れません。
            }
       *[other]
            この{ $count }個の{ the-piece }が<fault>しま模様の床</fault>を封鎖しています。{ $would_strand ->
                [yes] { the-victim }を詰ませずに裏へ回ることはできません。
               *[no] もう裏へは回れません。
            }
    }
reason-corral-jams =
    この{ $count }個の箱が、<fault>しま模様の床</fault>への道をふさいでいます。{ $count ->
        [2] どう入っても、どちらかが詰みます。
       *[other] どう入っても、どれかが詰むか、その一部だけでも全部は届けられない形になります。
    }
reason-no-stand-jams =
    この箱を{ the-way }へ押すには<subject>ここに立つ</subject>必要があります。{ $count ->
        [2] どう回り込んでも、この2個の箱のどちらかが詰みます。
       *[other] どう回り込んでも、この{ $count }個の箱のどれかが詰むか、その一部だけでも全部は届けられない形になります。
    }

## One move that would save the game

reason-no-stand =
    { $from ->
        [ghost] この{ the-piece }を{ the-dashed-place }から{ the-way }へ押すには<subject>ここに立つ</subject>必要がありますが、
        [later] この{ the-piece }が{ the-dashed-place }まで来たとします。{ the-way }へ押すには<subject>ここに立つ</subject>必要がありますが、
        [either-half] <subject>ここに立てれば</subject>この{ the-piece }を{ the-way }へ押せますが、
       *[here] この{ the-piece }を{ the-way }へ押すには<subject>ここに立つ</subject>必要がありますが、
    }{ $obstacle ->
        [many] <subject>色つきのマス</subject>からは、どう動いても行けません。
       *[one]
            { $obstacle ->
                [itself] その{ the-piece }自体
                [locked] 固定された{ the-blocker }
                [alike] もう一方の{ the-blocker }
                [moved] そのときにはバツ印の{ the-blocker }
                [hole] あの穴
               *[unlike] あの{ the-blocker }
            }が{ $is_on_tile ->
                [yes] <fault>マスをふさいでいます</fault>。
               *[no] <fault>道をふさいでいます</fault>。
            }
    }{ $would_strand ->
        [yes] { the-victim }を詰ませずにこれを避けることはできません。
       *[no] { "" }
    }
reason-mover-cannot-stop =
    { $from ->
        [ghost] この{ the-piece }を{ the-dashed-place }から{ the-way }へ押すには<subject>ここで止まる</subject>必要がありますが、
        [later] この{ the-piece }が{ the-dashed-place }まで来たとします。{ the-way }へ押すには<subject>ここで止まる</subject>必要がありますが、
        [either-half] <subject>ここで止まれれば</subject>この{ the-piece }を{ the-way }へ押せますが、
       *[here] この{ the-piece }を{ the-way }へ押すには<subject>ここで止まる</subject>必要がありますが、
    }{ $would_strand ->
        [yes] 荷物をストッパーに回す余裕がありません。
       *[no] ストッパーになるものが残っていません。
    }
reason-slides-across-home =
    { $would_strand ->
        [yes] この箱は<subject>あのゴール</subject>を{ the-way }へ通り過ぎます。そこで止めようにも、荷物をストッパーに回す余裕がありません。
       *[no] この箱は<subject>あのゴール</subject>を{ the-way }へ通り過ぎます。そこで止めるものが残っていません。
    }
reason-box-cannot-stop =
    { $would_strand ->
        [yes] この箱は<subject>ここで止まれば</subject>ゴールに届きますが、荷物をストッパーに回す余裕がありません。
       *[no] この箱は<subject>ここで止まれば</subject>ゴールに届きますが、ストッパーになるものが残っていません。
    }
reason-only-slides-across = この箱は<subject>あのゴール</subject>を通り過ぎることしかできません。そこで止めるものが残っていないからです。

## Where a piece can still go

reason-split-pair =
    { $is_upright ->
        [yes] このソファには縦に並んだ<subject>空きゴール2つ</subject>が必要ですが、固定された{ the-lock }が<fault>片方をふさいでいます</fault>。
       *[no] このソファには横に並んだ<subject>空きゴール2つ</subject>が必要ですが、固定された{ the-lock }が<fault>片方をふさいでいます</fault>。
    }
reason-no-route =
    { $piece ->
        [sofa] このソファは<subject>色つきのマス</subject>にしか行けず、その中では空いたゴール2つの上に止まれません。
       *[box]
            { $has_holes ->
                [yes] この箱は<subject>色つきのマス</subject>にしか行けず、そこには空いたゴールも穴もありません。
               *[no] この箱は<subject>色つきのマス</subject>にしか行けず、そこには空いたゴールがありません。
            }
    }
reason-no-route-past-lock =
    固定された{ the-lock }が<fault>じゃま</fault>で、{ $piece ->
        [sofa] このソファは<subject>色つきのマス</subject>にしか行けず、その中では空いたゴール2つの上に止まれません。
       *[box]
            { $has_holes ->
                [yes] この箱は<subject>色つきのマス</subject>にしか行けず、そこには空いたゴールも穴もありません。
               *[no] この箱は<subject>色つきのマス</subject>にしか行けず、そこには空いたゴールがありません。
            }
    }
reason-too-few-homes =
    この{ $count }個の{ the-piece }が行けるのは、合わせても{ $holes ->
        [0] <subject>印のゴール</subject>{ $homes }個
       *[other]
            { $homes ->
                [0] <subject>印の穴</subject>{ $holes }個
               *[other] <subject>印のついた</subject>ゴール{ $homes }個と穴{ $holes }個
            }
    }だけ{ $needed ->
        [0] です。
       *[other] ですが、{ $needed }個必要です。
    }{ $missed ->
        [0] { "" }
       *[other] これらで<fault>しま模様のゴール</fault>を埋めることはできません。
    }
reason-too-few-left =
    { $count ->
        [1] この{ the-piece }
       *[other] この{ $count }個の{ the-piece }
    }を入れる{ $left ->
        [0] 空いたゴールも穴も、残っていません。
       *[other] <subject>空いたゴールや穴</subject>は、{ $left }個しか残っていません。
    }

## The order in which homes are filled

reason-facing-homes = この2つのゴールは、どちらを埋めるにも、もう一方に立つ必要があります。片方を埋めると<fault>もう一方は埋められません</fault>。
reason-homes-block-each-other =
    { $piece ->
        [box] この2つのゴールは、どちらを先に埋めても、その箱がもう一方への<fault>道をふさぎます</fault>。
       *[other] この2か所は、どちらを先に埋めても、その{ the-piece }がもう一方への<fault>道をふさぎます</fault>。
    }
reason-first-home-is-in-the-way =
    { $piece ->
        [box] この{ $homes }個のゴールは、どれを先に埋めても、その箱がまだ必要な<fault>道をふさぎます</fault>。
       *[other] この{ $homes }か所は、どこを先に埋めても、その{ the-piece }がまだ必要な<fault>道をふさぎます</fault>。
    }
reason-too-soon =
    { $would_strand ->
        [yes] この{ $count }個の{ the-piece }で、どれも詰ませずに最初に埋められるのは<fault>バツ印のゴール</fault>だけです。
       *[no] この{ $count }個の{ the-piece }で最初に埋められるのは<fault>バツ印のゴール</fault>だけです。
    }すると、そこに入った{ $first ->
        [sofa] ソファ
       *[box] 箱
    }が{ $count ->
        [2] もう一方の<fault>道をふさぎます</fault>。
       *[other] まだ必要な<fault>道をふさぎます</fault>。
    }

## Pieces that hinder one another

reason-no-safe-push =
    { $count ->
        [1] この{ the-piece }は<fault>矢印の向き</fault>にしか押せず、どう押しても詰みます。
       *[other] この{ $count }個の{ the-piece }は<fault>矢印の向き</fault>にしか押せず、どう押しても{ the-piece }のどれかが詰みます。
    }
reason-gridlock =
    { $is_plain ->
        [yes] この{ $count }個の{ the-piece }は、互いにじゃまをしています。
       *[no] この{ $count }個の{ the-piece }は、互いに足を引っぱっています。
    }{ $delivered ->
        [0]
            { $count ->
                [2] もう一方を詰ませずには、どちらもゴールに入れません。
               *[other] ほかのどれかを詰ませずには、どれもゴールに入れません。
            }
       *[other]
            { $loose ->
                [1] 残る1個をゴールに入れようとすると、別の1個がゴールから外れたままになります。
               *[other] どれも詰ませずに、ゴールに入った数を今より増やすことはできません。
            }
    }{ $has_arrows ->
        [yes] <fault>赤い矢印</fault>の向きに押すと、すぐにどれかが詰みます。
       *[no] { "" }
    }
reason-needs-a-push = クリアには1回は押す必要がありますが、どう押しても、すべての箱をゴールに戻せなくなります。
reason-no-way-home = この{ the-piece }は、どう押してもゴールに届きません。
reason-only-alone = この{ $count }個の箱は、1個だけならどれもゴールに届きますが、一緒だと必ずどれかがじゃまになります。
reason-one-too-many = この{ $count }個の箱は、どれか1個がなければ残りはゴールに届きますが、全部は無理です。
reason-no-order =
    { $count ->
        [2] この2個の{ the-piece }は、どちらを先にしても、両方をゴールに入れることはできません。
       *[other] この{ $count }個の{ the-piece }は、どれを先にしても、全部をゴールに入れることはできません。
    }

## Parcels

the-parcel =
    { $label ->
        [rug] じゅうたん
        [fridge] 冷蔵庫
        [treadmill] ルームランナー
       *[wardrobe] タンス
    }
the-line =
    { $label ->
        [rug] カーペット
        [fridge] 氷
       *[treadmill] ベルト
    }
reason-covered-hole = <subject>この箱</subject>に必要だった<fault>穴を、じゅうたんが覆って</fault>しまいました。
reason-line-in-the-way =
    { $carried ->
        [box] { the-parcel }が敷いた<fault>{ the-line }</fault>のせいで、この箱は<subject>止まるべきマス</subject>を通り過ぎてしまいます。
        [you] { the-parcel }が敷いた<fault>{ the-line }</fault>のせいで、あなたは<subject>止まるべきマス</subject>を通り過ぎてしまいます。
       *[nothing] { the-parcel }が敷いた{ the-line }が、<fault>しま模様の床</fault>を覆ってしまいました。
    }床が元のままなら、まだクリアできました。
reason-wrong-side =
    { the-parcel }は{ the-way }へ進んで入りましたが、<fault>入る向きがちがいました</fault>。{ the-line }が<subject>{ $better ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }へ伸びて</subject>いれば、まだクリアできました。
reason-wrong-home =
    { $label ->
        [wardrobe] あのタンスは<fault>入れるゴールがちがいました</fault>。<subject>点線のゴール</subject>にあれば、まだクリアできました。
       *[other] { the-parcel }は<fault>入れるゴールがちがいました</fault>。{ the-line }が<subject>点線のゴール</subject>から伸びていれば、まだクリアできました。
    }
reason-rug-took-home = この{ the-piece }に必要だった<fault>ゴールを、じゅうたんが使って</fault>しまいました。<subject>点線のゴール</subject>から広げていれば、クリアできました。
reason-spent-in-hole = { the-parcel }が<fault>あの穴</fault>に落ち、荷ほどきできなくなりました。<subject>点線のゴール</subject>に入れていれば、クリアできました。
reason-home-taken = <subject>この{ the-parcel }</subject>に必要だった<fault>ゴールを、ふつうの箱がふさいで</fault>います。2つの位置が逆なら、まだクリアできました。
reason-cannot-unpack =
    { $label ->
        [wardrobe] このタンスが<subject>点線のゴール</subject>にあればクリアできますが、もうそこへ運ぶことは
       *[other] この{ the-parcel }が{ the-way }へ進んで<subject>点線のゴール</subject>に入ればクリアできますが、もうその側から入れることは
    }{ $would_strand ->
        [yes] 、何かを詰ませないかぎりできません。
       *[no] できません。
    }
reason-unpacked-too-soon = { the-parcel }の<fault>荷ほどきが早すぎました</fault>。先にほかの手を進めてから、同じゴールで{ the-parcel }を荷ほどきする解き方があります。

## Warp

reason-no-slide = このマスからはどこへも滑れません。旗には届きません。
reason-trap =
    { $rests ->
        [1]
            { $circles ->
                [yes] ここからはどう滑っても、このマスに戻るか、永遠に回り続けます。
               *[no] ここからはどう滑っても、このマスに戻ります。
            }
       *[other]
            { $circles ->
                [yes] この{ $rests }個の<subject>色つきのマス</subject>からはどう滑っても、そのどれかで止まるか、永遠に回り続けます。
               *[no] この{ $rests }個の<subject>色つきのマス</subject>からはどう滑っても、そのどれかで止まります。
            }
    }旗には届きません。
