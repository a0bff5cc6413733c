### The maze's new ground, in Japanese, translated by a language model.

## The editor

brush-gate = ゲート
brush-one-way = 一方通行
brush-conveyor = コンベア
brush-portal = ワープ
brush-wandering-bonus = 動くボーナス
how-to-gate = 交差点をクリックします。通ったあとに閉まり、ゴーストだけを止めます。
how-to-one-way = まっすぐな通路をクリックします。もう一度で向きが変わります。
how-to-lay-conveyor = 流れる向きにドラッグします。クリックで向きが変わります。
how-to-portal = 反対の向きに開いた行き止まりを、2つクリックします。
how-to-wandering-bonus = トンネルから来たボーナスが通る場所をクリックします。

## The name of each built-in level, and the line about it. The English is in its file.

level-wickets = くぐり戸
level-wickets-about = ゲートは後ろで閉まり、ゴーストは遠回り。
level-carousel = 回転木馬
level-carousel-about = ベルトに乗れるのは、あなただけ。
level-grotto = どうくつ
level-grotto-about = ワープでつながる部屋。ゴーストはもたつきます。
level-downtown = ダウンタウン
level-downtown-about = あなたもゴーストも一方通行。
level-caravan = キャラバン
level-caravan-about = トンネルから来るボーナスは2倍の点。
level-mainframe = メインフレーム
level-mainframe-about = ゲート、ドア、ベルト、ワープが勢ぞろい。

## What is wrong with a level in the editor. The English is what `check` prints.

flaw-MisplacedGate = ゲートは交差点に置き、となりをまっすぐな通路にしてください
flaw-GateShutsIn = このゲートには、ゲートを通らない回り道がありません
flaw-MisplacedOneWay = 一方通行は、前後が通路で左右が壁の場所に置いてください
flaw-OneWayStrands = この一方通行の先から戻れません
flaw-OneWayShutsOut = この一方通行の手前へ行けません
flaw-BlockedConveyor = このコンベアは壁に向かっています
flaw-MisplacedPortal = ワープは行き止まりに置いてください
flaw-UnpairedPortal = ワープは同じものを2つ置いてください
flaw-MisalignedPortals = 2つのワープは反対の向きに開くようにしてください
flaw-TwoBonuses = ボーナスと動くボーナスは、どちらか1つだけです
flaw-StrandedBonus = 動くボーナスには、トンネルと行き来できる道がいります
