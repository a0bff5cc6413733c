### The words of tracks and their editor, in Japanese.

## The editor

my-track = マイコース
track-is-fine = 走れます：{ $laps }周、金メダルは{ $gold }。
laps = 周回数
reverse = 逆回り
tool-points = 点
tool-ice = 氷
tool-sand = 砂
tool-boost = ブースト
tool-oil = オイル
tool-gate = ゲート
tool-shortcut = 近道
tool-erase = 消す
how-to-points = クリックで点を追加、ドラッグで移動（端も越えられます）。右ボタンで削除、ホイールで道幅。
how-to-surface = 道をクリックすると路面が変わり、もう一度で戻ります。
how-to-patch = クリックで置き、ドラッグで移動。ホイールで大きさを変えます。
how-to-drag = 端から端までドラッグします。
how-to-shortcut = 道から、その先の道までドラッグします。
how-to-erase = 点、パッチ、壁、近道の端をクリックします。

## The name of each built-in level, and the line about it. The English is in its file.

level-overflow = オーバーフロー
level-overflow-about = 右端から出ると、左端から戻ってきます。
level-bowtie = ちょうネクタイ
level-bowtie-about = 8の字コース。交差点に注意。
level-farmyard = 農場
level-farmyard-about = 土の道は近いけれど、せまくて遅い。
level-corners = 四隅
level-corners-about = 1本の直線が、画面の四隅を同時に通ります。
level-sidewinder = ガラガラヘビ
level-sidewinder-about = 長い蛇行。カーブの内側には砂だまり。
level-mirage = しんきろう
level-mirage-about = ふつうのサーキットを裏返しました。
level-tollgate = 料金所
level-tollgate-about = 近道が開くのは4秒のうち2秒だけ。
level-helix = らせん
level-helix-about = 横に2周、縦に1周。ほぼ全開で。
level-rink = リンク
level-rink-about = 半周は凍った湖。早めに曲がろう。
level-slalom = スラローム
level-slalom-about = ポールをぬって、ひたすら下ります。
level-brink = がけっぷち
level-brink-about = 3つのヘアピンが画面の端からはみ出します。
level-crevasse = クレバス
level-crevasse-about = 細い氷の橋を渡れれば、大きな近道。
level-gridlock = 大渋滞
level-gridlock-about = 街の中に、信号のない交差点が2つ。
level-docks = 波止場
level-docks-about = 路面にはオイル、行く手には積み荷。
level-turnstile = 改札
level-turnstile-about = ゲートは交互に開きます。開く方を読もう。
level-knot = 大結び
level-knot-about = 上下左右のつなぎ目と交差点。総仕上げのコース。

## What is wrong with a level in the editor. The English is what `check` prints.

flaw-OutOfRange = コースが短すぎるか、長すぎます
flaw-PointsTooClose = この点は次の点と重なっています
flaw-TooTight = このカーブは急すぎます。前後の点を離してください
flaw-Overlap = 道が重なっています。交差は30度以上にしてください
flaw-ShortcutAdrift = 近道は道の上で始まり、道の上で終わります
flaw-ShortcutTooShort = 近道はゴールの手前で合流し、短縮は合計で1周の5分の1までです
flaw-Blocked = 壁にふさがれて車が通れません
flaw-GridBlocked = スタート位置に壁があります
flaw-BotStuck = ボットがここを通れませんでした
