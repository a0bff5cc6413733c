party = パーティー
about-party = いろいろなゲームをつづけて、合計点をきそいます。
everything = ぜんぶ
only-tracks = カスタムカップ
about-only-tracks = すきなコースでレースだけ。
game-count = { $count }ゲーム
shuffle = シャッフル
start-party = スタート
game-label = ゲーム
level-label = ステージ

after-game = { $games }ゲーム中{ $played }ゲームが終了
up-next = 次のゲーム
last-game = 最後のゲームは2ばい
next-game = 次へ
wins-the-party = { $name }がパーティーで優勝！
awards = アワード
most-wins = 最多勝
