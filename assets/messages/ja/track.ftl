### The words of tracks and their editor, in Japanese.

## The editor

tracks = コース
my-track = マイコース
track-is-fine = 走れます：{ $laps }周、金メダルは{ $gold }。
laps = 周回数
reverse = 逆回り
landmark = 名所
tool-points = 点
tool-ice = 氷
tool-sand = 砂
tool-boost = ブースト
tool-oil = オイル
tool-gate = ゲート
tool-shortcut = 近道
tool-bridge = 橋
tool-jump = ジャンプ
tool-conveyor = コンベア
tool-hazard = トラップ
tool-erase = 消す
how-to-points = クリックで点を追加、ドラッグで移動（端も越えられます）。右ボタンで削除、ホイールで道幅。
how-to-surface = 道をクリックすると路面が変わり、もう一度で戻ります。
how-to-patch = クリックで置き、ドラッグで移動。ホイールで大きさを変えます。
how-to-drag = 端から端までドラッグします。
how-to-shortcut = 道から、その先の道までドラッグします。
how-to-span = 道をクリックして置き、もう一度で消します。端をドラッグすると長さが変わります。
how-to-conveyor = 流れる向きにドラッグします。ホイールで幅を変えます。
how-to-hazard = 動く道すじをドラッグします。ホイールで速さを変えます。
how-to-erase = 消したい丸をクリックします。点を消すと、道は最短でつながります（端も越えます）。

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
level-flyover = 立体交差
level-flyover-about = 橋を渡り、回ってその下へ。砂浜は近いけれど遅い。
level-inlet = 入り江
level-inlet-about = 海を2回ジャンプ。1回は画面の反対側に着地します。
level-boardwalk = 遊歩道
level-boardwalk-about = 動く歩道は速い。でも、カニが待っています。
level-atoll = サンゴ礁
level-atoll-about = 砂の上をぐるりと回り、来た道を飛び越えます。
level-sorter = 仕分け場
level-sorter-about = 進むベルトと、戻るベルト。途中で左右が入れかわります。
level-pistons = ピストン
level-pistons-about = 4枚の丸ノコが直線を横切ります。リズムをつかもう。
level-furnace = 溶鉱炉
level-furnace-about = 溶けた鉄を3回ジャンプ。最初の助走には丸ノコ。
level-gantry = 高架橋
level-gantry-about = 長い橋で工場の上を走り、機械の間へ下ります。

## What is wrong with a level in the editor. The English is what `check` prints.

flaw-OutOfRange = コースが短すぎるか、長すぎます
flaw-PointsTooClose = この点は次の点と重なっています
flaw-TooTight = このカーブは急すぎます。前後の点を離してください
flaw-Overlap = 道が重なっています。交差は30度以上にしてください
flaw-ShortcutAdrift = 近道は道の上で始まり、道の上で終わります
flaw-ShortcutTooShort = 近道はゴールの手前で合流し、短縮は合計で1周の5分の1までです
flaw-Blocked = 壁にふさがれて車が通れません
flaw-GridBlocked = スタート位置に壁があります
flaw-JumpLength = ジャンプの長さは40〜200ピクセルにしてください
flaw-JumpBends = ジャンプは、ふみ切りから着地までまっすぐにしてください
flaw-NoRunUp = ジャンプの前後には、ふつうの道が80ピクセル必要です
flaw-BridgeTooShort = 橋の長さは80ピクセル以上にしてください
flaw-AloftOnGrid = 橋やジャンプがスタート位置に近すぎます
flaw-AloftAlongRoad = 橋やジャンプが道と重なっています。交差は30度以上にしてください
flaw-CrossingAloft = 橋やジャンプが越えられるのは、地上の道だけです
flaw-EndsOnRoad = 橋やジャンプの端がほかの道の上にあります。長くしてください
flaw-ShortcutAloft = 近道の端は、橋やジャンプから離してください
flaw-ConveyorTooShort = コンベアの長さは30ピクセル以上にしてください
flaw-MachineOnGrid = スタート位置にコンベアやトラップがあります
flaw-UnderBridge = コンベア、トラップ、ゲートが橋の下にかくれています
flaw-BotStuck = ボットがここを通れませんでした
