### The words of arenas and the contests in them, in Japanese.

## The editor

arenas = アリーナ
my-arena = マイアリーナ
arena-is-fine = おにごっことフラッグで遊べます。
arena-floor = 路面
tool-move = 移動
tool-island = しま
tool-bumper = バンパー
tool-grip = アスファルト
how-to-move = 車や丸をドラッグして動かします（端も越えられます）。右ボタンで削除、ホイールで大きさ。
how-to-island = クリックで丸く、ドラッグで長く置きます。ホイールで大きさ。いちばん大きいしまに名所が立ちます。
how-to-bumper = クリックで置き、ドラッグで移動。
how-to-remove = 消したい丸をクリックします。車は消せません。

## The contests

tag = おにごっこ
about-tag = おに以外は走ると得点。おにの円の中なら大きくかせげます。
flags-contest = フラッグ
about-flags-contest = フラッグを集めてゴールへ。体当たりでうばえます。
dash = ダッシュ
it = おに
no-circles = ぐるぐるは0点
double-points = ダブルポイント！
overtime = 先にリードしたら勝ち！
call-tag = タッチ！
call-leader-is-it = トップがおに！
call-stolen = よこどり！
call-full-load = まんたん！

## Awards

most-tags = タッチ名人
    .count = タッチ{ $count }回
most-daring = こわいもの知らず
    .count = 円の中で{ $count }点
most-rams = 体当たり名人
    .count = 体当たり{ $count }回
most-flags-stolen = フラッグどろぼう
    .count = { $count }本
most-full-loads = まとめてゴール
    .count = { $count }回

## The name of each built-in arena, and the line about it. The English is in its file.

level-paddock = パドック
level-paddock-about = 広々とした路面に、かくれられるロータリーが3つ。
level-commons = まきば
level-commons-about = 風車をかこむまきば。ゲートは交互に開きます。
level-floe = 流氷
level-floe-about = 一面の氷。すべらない黒い路面で曲がろう。
level-pinball = ピンボール
level-pinball-about = バンパーに当たると、いきおいよくはね返されます。
level-pier = さん橋
level-pier-about = デッキのあちこちに海。その間をカニが見回ります。
level-depot = コンベア工場
level-depot-about = ベルトに乗って端から出て、反対側からおそいかかろう。

## What can be wrong with an arena. The English is in the rules.

flaw-StartBlocked = 車がスタートできません。かべや動くものからはなしてください
flaw-StartsTooClose = スタート位置が近すぎます
flaw-StartCutOff = このスタート位置は、かべで切りはなされています
flaw-TooCramped = ここから走っていける場所がせますぎます
