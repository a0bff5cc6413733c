blitz = ブリッツ
about-blitz = ノンストップの5分。エサをたどり、ゴーストの列をまとめて食べよう。
daily-blitz = 今日のブリッツ
about-daily-blitz = 毎日変わる、みんな同じコース。
other-courses = ほかのコース

how-to-trail = エサの道を最後までたどる
how-to-prize = 反対側のボーナスで新しい道ができる
how-to-wake = おきたゴーストは列になって追ってくる
how-to-eat = パワーエサを取り、列にかみつく

against-best = ベストとの差
next-medal = 次のメダル
gear-label = ギア
train-label = 列
blast-label = ボムで逃げる

gear-up = 加速！
top-gear = トップギア！
train-full = 列がいっぱい！
train-eaten = まとめて！
one-more-blast = ボム +1
last-minute = あと1分、2ばい！
time-up = タイムアップ！
bronze-won = ブロンズ！
silver-won = シルバー！
gold-won = ゴールド！
to-next-medal = 次のメダルまであと{ $points }点

prizes-taken = ボーナス
longest-chain = 最長チェーン
falls = ミス
prize-count = ボーナス{ $count }

level-circuit = サーキット
level-circuit-about = 広くて走りやすい。トンネルは3本。
level-expressway = ハイウェイ
level-expressway-about = 長い直線はすべてトンネルにつながります。
level-brickwork = レンガ
level-brickwork-about = 分かれ道はたいてい2つに1つ。
level-cascade = カスケード
level-cascade-about = 上から下へ。4つの辺すべてがつながります。
level-crucible = るつぼ
level-crucible-about = 小さなコース。長い列は逃げ場をふさぎます。
