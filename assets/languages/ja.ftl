### Japanese. Model-written from en.ftl, and not reviewed by a native speaker.
###
### Glossary:
### four 四, straight four 棒四, open three 活三, closed three 剣先, five 五連,
### forbidden move 禁手 (三三, 四四, 長連), win by fours 四追い, win by threes 追い詰め, threat 狙い,
### opening rule 開局規定, named opening 珠型, swap 交替, offered fifth 候補, their number 題数,
### review 検討, line 読み筋 or 手順, variation 変化, study 研究, code 合言葉.
### In tic-tac-toe: two in a row リーチ, fork ダブルリーチ.

language-name = 日本語
languages-title = 言語
command-languages = 言語を選ぶ (Language)
only-english = 他の言語には UTF-8 のロケールが必要で、ASCII では表示できません
join-items = { $one }、{ $next }
join-clauses = { $one }。{ $next }
join-sentences = { $one }{ $next }
date = { $year }/{ $month }/{ $day } { $time }
date-without-year = { $month }/{ $day } { $time }
name-of-key =
    { $key ->
        [Up] 上
        [Down] 下
        [Left] 左
        [Right] 右
       *[other] { $key }
    }
name-given =
    { $name ->
        [Host] ホスト
        [Guest] ゲスト
        [Watcher] 観戦者
       *[other] { $name }
    }
theme-name =
    { $theme ->
        [wood] 木目
        [slate] 石板
        [paper] 紙
        [terminal] 端末
       *[other] { $theme }
    }
opening-rule =
    { $id ->
        [yamaguchi] 題数指定打ち
        [soosorv-8] 四珠交替打ち
        [taraguchi-10] 五珠交替打ち
       *[other] { $id }
    }
system-error =
    { $kind ->
        [NotFound] ファイルかフォルダが見つかりません
        [PermissionDenied] 権限がありません
        [StorageFull] ディスクがいっぱいです
        [ReadOnlyFilesystem] ディスクが読み取り専用です
        [IsADirectory] フォルダです
        [NotADirectory] フォルダではありません
        [AlreadyExists] ファイルがすでにあります
        [FileTooLarge] ファイルが大きすぎます
        [TimedOut] 応答がありません
        [HostUnreachable] ホストに届きません
        [NetworkUnreachable] ネットワークに届きません
        [AddrNotAvailable] そのアドレスは使えません
        [ConnectionReset] 接続がリセットされました
       *[other] { $text }
    }

## The game

side-black = 黒
side-white = 白
side-x = X
side-o = O
ply-pass = パス
foul-double-three = 三三
foul-double-four = 四四
foul-overline = 長連
rule-freestyle = 禁手なし
rule-standard = 標準
rule-renju = 連珠
rule-caro = カロ
rule-caro-exact = 厳密カロ
opening-free = 規定なし
game-gomoku = 五目並べ
game-tic-tac-toe = 三目並べ
game-renju = 連珠
game-caro = カロ
terms = { $size }x{ $size }、{ $win }目並べ
terms-exact = { $size }x{ $size }、ちょうど{ $win }目
result-win = { $side }の勝ち
result-draw = 引き分け
outcome-line = { $result }（{ $win }連）
outcome-board-full = { $result }（満局）
outcome-no-line-left = { $result }（どの列も完成しません）
outcome-no-legal-move = { $result }（黒の打てる点なし）
outcome-foul = { $result }（黒の{ $foul }禁）
outcome-time = { $result }（時間切れ）
outcome-resignation = { $result }（投了）
outcome-agreement = { $result }（合意）

## The screens

command-up = 上
command-left = 左
command-down = 下
command-right = 右
command-left-edge = 左端へ
command-right-edge = 右端へ
command-top-edge = 上端へ
command-bottom-edge = 下端へ
command-place = 石を打つ
command-accept = 開く
command-type-point = 座標を入力
command-undo = 待った
command-redo = やり直す
command-numbers = 手順番号を表示
command-review = 対局を検討する
command-new-game = 新規対局
command-play-computer = コンピュータ（CPU）と対局
command-play-here = 名前を決めて2人で対局
command-host = ネットで友達を招く
command-join = ネットで友達に接続
command-play-gomoku = 五目並べで遊ぶ
command-play-tic-tac-toe = 三目並べで遊ぶ
command-play-renju = 連珠で遊ぶ
command-rules = このゲームのルール
command-settings = 設定
command-themes = テーマを選ぶ
command-menu = 全コマンドのメニュー
command-help = ヘルプ
command-back = 戻る
command-quit = 終了
command-games = 保存した対局
command-delete = この対局を削除
command-go-to-game = 番号で対局へ移動
command-rematch = 再戦
command-next-round = 次の対局へ
command-place-x = Xを置く
command-place-o = Oを置く
command-resign = 投了
command-offer-draw = 引き分け提案
command-chat = チャット
command-pause = 一時停止
command-go-on = 再開
command-stronger = 上のレベルと対局
command-weaker = 下のレベルと対局
command-copy-invitation = 招待をコピー
command-invite-watcher = 観戦の招待をコピー
command-take-black = 黒を持つ
command-take-white = 白を持つ
command-add-two = 2石を追加
command-hint = ヒント
command-threats = 狙いを表示
command-analysis = 常時解析
command-step-back = 1手戻る
command-step-forward = 1手進む
command-first-move = 最初へ
command-last-move = 最後へ
command-previous-variation = 前の変化
command-next-variation = 次の変化
command-go-to-move = 手数か座標へ移動
command-autoplay = 自動再生
command-play-on = ここから対局
command-next-mark = 次のミス
command-previous-mark = 前のミス
command-retry = ここから再挑戦
command-puzzles = 問題集
command-lesson = 講座
command-continue = 続ける
command-next-exercise = 次の問題
command-previous-exercise = 前の問題
command-go-to-exercise = 番号か座標へ移動
command-restart = 最初から

key-accept = 承諾
key-all-commands = 全コマンド
key-another = 別問題
key-auto = 再生
key-back = 戻る
key-cancel = 取消
key-cell = マス
key-change = 変更
key-chat = チャット
key-choose = 選択
key-close = 閉じる
key-continue = 続ける
key-copy-invitation = 招待をコピー
key-decline = 断る
key-delete = 削除
key-fold = 開閉
key-go-on = 再開
key-go-to = 番号へ移動
key-help = 説明
key-hint = ヒント
key-keep = 保存
key-save = 保存
key-discard = 破棄
key-stay = 続ける
key-restore = 復元
key-later = 後で
key-replace = 上書き
key-other-file = 別ファイル
key-new-study = 新しい研究
key-leave = 戻る
key-lesson = 講座
key-menu = 一覧
key-move = 移動
key-new = 新規
key-next = 次へ
key-next-mark = 次のミス
key-no = いいえ
key-numbers = 番号
key-ok = OK
key-open = 開く
key-pause = 一時停止
key-place = 打つ
key-play-on = 対局
key-quit = 終了
key-redo = 進む
key-rematch = 再戦
key-next-round = 次の対局
key-next-level = 次のレベル
key-retry = 再挑戦
key-review = 検討
key-run = 実行
key-scroll = 送る
key-start = 開始
key-stop = 停止
key-try-again = もう一度
key-undo = 戻す
key-variation = 変化
key-yes = はい
arrow-keys = 矢印

menu-title = メニュー
menu-type = 入力して検索
menu-no-match = 該当なし。
themes-title = テーマ
stones-title = 石
stones-auto = 自動
stones-small = 小
stones-large = 大
stones-emoji = 絵文字
stones-advice = 文字の盤が小さいとき用です。丸く見える石を選びます。
stones-only-small = このテーマまたは端末では、石は小さいままです。
help-title = ヘルプ
help-here = この画面
help-move = カーソル移動
help-sides = 左右の端へ
help-ends = 上下の端へ
help-cursor = カーソル（マウスも可）
help-everywhere = 全画面共通
help-digits = そのマスに打つ
help-interrupt = すぐに終了
rules-stones = 交互に石を打ち、縦・横・斜めに先に{ $win }つ並べた方が勝ちです。
rules-cells = 交互にマスに印を置き、縦・横・斜めに先に3つ並べた方が勝ちです。
rules-draw = どちらも並べられなければ引き分けです。
rules-freestyle = それより長く並んでも勝ちです。
rules-standard = それより長く並ぶと勝ちになりません。
rules-renju = 黒は三三・四四・長連（6つ以上）になる点には打てません。
rules-caro = 両端を相手に止められた五連は勝ちになりません。
rules-caro-exact = それより長い連と、両端を止められた五連は勝ちになりません。
settings-title = 設定
settings-board = 盤の表示
settings-picture = できれば画像
settings-text = 文字
settings-mouse = マウス
settings-on = オン
settings-off = オフ
settings-first-game = 起動時のゲーム
settings-first-opponent = 起動時の相手
settings-about = 変更はすぐに保存されます。キーなどの設定は gomoku config で確認できます。
ask-quit = 終了しますか？
ask-quit-saved = 対局の途中です。保存してあるので、後で再開できます。
ask-quit-unsaved = この対局は未保存です。
ask-leave = 閉じますか？
ask-resign = 投了しますか？
ask-resign-text = 負けになります。
ask-draw = 引き分けにしますか？
ask-draw-text = 両者とも引き分けに同意しますか？
ask-delete = 削除しますか？
ask-delete-text = この対局は元に戻せません。
board-not-saved = 盤上の対局は保存されていません。
prompt-point = 座標：
prompt-point-or-number = 番号か座標：
prompt-game-number = 対局番号：
prompt-chat = 発言：
prompt-code = ホストに表示された合言葉：
too-small = 狭すぎます

form-new-game = 新規対局
form-play-on = ここから対局
form-connecting = 接続中...
form-game = 種目
form-custom = カスタム
form-more = 詳細設定
form-size = 路数
form-win = 並べる数
form-rule = ルール
form-opening = 開局規定
form-clock = 時間
form-none = なし
form-opponent = 相手
form-level = レベル
form-side = 手番
form-random = おまかせ
form-seed = シード
form-listen = 待ち受け
form-host = ホスト
form-code = 合言葉
form-name = 名前
opponent-person = ここで2人対局
opponent-computer = コンピュータ（CPU）
opponent-demo = CPU同士を観戦
opponent-host = 友達を招く
opponent-join = 友達に接続
opponent-watch = 友達を観戦
about-game = 先に{ $win }つ並べた方が勝ちです。
about-tic-tac-toe = 縦・横・斜めに3つ並べれば勝ちです。
about-renju = 黒は三三・四四・長連が禁手です。
about-more = 盤、ルール、開局規定、持ち時間。
about-size = 3～26路。
about-win = この数だけ並べれば勝ちです。
about-freestyle = 長連でも勝ちです。
about-standard = ちょうどの数だけが勝ちです。
about-caro = 両端を止められた五連は勝ちになりません。
about-caro-exact = カロと同じで、長連も無効です。
about-free = 黒はどこからでも打て、黒が有利です。
about-pro = 黒は天元に打ち、次は3路以上離します。
about-long-pro = 黒は天元に打ち、次は4路以上離します。
about-swap = 一方が3石を置き、もう一方が黒白を選びます。
about-swap2 = swap に加え、2石足して選択を返せます。
about-clock = 持ち時間（分）と、1手ごとの加算（秒）。
about-opponent = ここで打つか、友達とネットで対局します。
about-level = 0は誰でも勝てる強さ、10は全力です。
about-side = { $side }が先手です。
about-seed = 数を入れると同じ対局を再現できます。
about-listen = アドレス:ポート。空なら全アドレス。
about-host = オンライン対局の数字、または招待にあるアドレス。
about-own-code = 空なら自動で決めます。
about-code = ホストの表示どおりに入力。
about-name = 相手に表示されます。
about-names = 名前を入力します（空欄も可）。先手は毎局交替します。

level = { $number }（{ $name }）
level-0 = 居眠り
level-1 = お遊び
level-2 = 初心者
level-3 = 愛好家
level-4 = 堅実派
level-5 = 切れ者
level-6 = 巧者
level-7 = 強豪
level-8 = 達人
level-9 = 名人
level-10 = 王者
name-you = あなた
name-guest = ゲスト
name-computer = CPUレベル{ $level }
name-player = 対局者{ $number }
name-yours = { $name }（あなた）
score = 勝数
draws = 引き分け
cursor = カーソル
last = 直前
turn = { $side }の番
turn-yours = { $side }の番（あなた）
turn-paused = { $side }の番（一時停止）
turn-thinking = { $side }の番（思考中）
turn-of = { $side }の番（{ $name }）
turn-propose = { $name }が{ $side }を置く番
turn-choose = { $name }が黒白を選ぶ番
task-place-three = 3石を置いてください。その後、相手が黒白を選びます
task-place-two-more = あと2石を置いてください。その後、相手が黒白を選びます
task-choose-colour = 次は白の番です
task-centre = 初手は天元（{ $centre }）に打ちます
task-away = この石は{ $centre }から{ $distance }路以上離します
choice-take = { $side }を持つ
choice-add-two = 2石を追加
chose-side = { $name }が{ $side }を選択
chose-two-more = { $name }が2石の追加を選択
end-you-win = あなたの勝ち！
end-wins = { $name }の勝ち
end-winner = { $name }の勝ち！
end-no-line-left = どちらももう{ $win }つ並べられません。
end-draw = 引き分けです
end-level = レベル{ $level }と対局
way-new-game = CPU対局・ネット対局
way-lesson = 講座で学ぶ
way-puzzles = 問題を解く
way-games = 保存した対局
unfinished-game = 途中の対局があります：{ $key } を押すか gomoku --resume を実行
invitation = 招待：{ $command }
link-connected = 接続済み
link-waiting = 友達の参加を待っています
link-lost-waiting = 切断、待機中
link-lost-reconnecting = 切断、再接続中
link-left = 相手が退出しました
link-watched = { $link }、観戦{ $watchers }人
offer-undo = 待った
offer-draw = 引き分け
offer-rematch = 再戦
offer-yours = { $offer }を提案中
offer-theirs = { $name }が{ $offer }を提案
chat-line = { $from }：{ $text }
moves-played = 棋譜：{ $moves }
verdict-with-line = { $result }：{ $line }
farewell-not-saved = この対局は未保存です。
farewell-host = 保存しました。再開：gomoku host --resume
farewell-guest = 保存しました。再参加で続けられます。
farewell-resume = 保存しました。再開：gomoku --resume

list-place = { $number }/{ $count }
collection-title = ファイル内の対局
collection-game = 第{ $number }局
saves-title = 保存した対局
saves-none = 保存した対局はありません。
saves-damaged = 破損：{ $file }
saves-won = { $side }の勝ち
saves-unfinished = 対局途中
saves-two-people = 2人対局
saves-player = 対局者
saves-level = レベル{ $level }
saves-record = 成績：勝-分-敗
saves-tally = レベル{ $level }：{ $wins }-{ $draws }-{ $losses }
replay-title = { $game }の棋譜
replay-move = { $number }/{ $count }手目
replay-variation = 変化 { $number }/{ $count }
saves-details = { $game } { $terms }／{ $moves }手／{ $black } 対 { $white }

copy-title-copied = コピーしました
copy-title = コピー用テキスト
copy-also-select = マウスで選択することもできます。
copy-select = マウスで選択し、端末のいつもの操作でコピーしてください。
kept-as = 保存先：{ $path }
damaged-save = 破損のため、そのまま残します：{ $file }
needs-engine = { $name }との対局です。再開には --vs-engine が必要です
no-such-exercise = { $number }番はありません（1～{ $last }）
no-such-game = 第{ $number }局はありません（全{ $last }局）
no-such-move = { $number }手目はありません（全{ $last }手）
not-a-number = 「{ $text }」は数ではありません
copy-of-network-game = ネット対局のコピーです。このキーボードで2人で打てます
nothing-marked = ミスは見つかりませんでした
review-cancelled = 検討を中止しました
saving-works = 保存が復旧しました
after-network-game = このネット対局が終わるまで使えません
coach-is-off = ネット対局が終わるまでコーチは使えません
draw-needs-two = 合意の引き分けは人同士に限ります
game-is-over-here = 終局の局面です。先に手を戻してください
hints-after-opening = ヒントは開局の後から使えます
marks-need-review = 印は検討の完了後に付きます
network-has-no-redo = ネット対局ではやり直せません
no-address = ホストのアドレスが未入力です
no-board = 先に対局を開いてください
no-code = 合言葉が未入力です
no-level = レベルはCPUとの対局後に変えられます
no-move-to-find = 今は探す手がありません
no-move-to-redo = やり直す手がありません
no-move-to-review = 検討する手がありません
no-move-to-undo = 戻す手がありません
no-variation = ここに変化はありません
not-hosted = ここで開いた対局ではありません
not-your-turn = 相手の番です
other-marks-turn = { $side }の番です
only-over-network = ネット対局専用です
only-players-resign = 投了できるのは対局者だけです
rematch-comes-later = 再戦はこの対局が終わってからです
watchers-look-on = 観戦者は見るだけです

## The coach

command-show-line = 読み筋をたどる
command-move-back = 1手戻る
command-move-on = 1手進む
command-all-marks = 相手のミスも表示
command-own-marks = 自分のミスだけ表示
command-pick-puzzles = 種類と手数を選ぶ
key-step = 手順
key-show-point = 場所を表示
key-show-line = 読み筋を表示
key-step-through = 読み筋をたどる
key-see-why = 理由
key-pick = 選ぶ
key-theme = 種類
key-length = 手数
key-to-review = 検討に戻る
no-line = ここにはたどれる読み筋がありません
hint-awaited = ヒントを考え中...
hint-idea = 方針：{ $text }
hint-given = ヒント：{ $text }
line-place = 読み筋の{ $number }/{ $count }手目
gist-blocks = 止め
gist-defends = 防ぎ
analysis-begun = 解析中...
analysis-title = 解析（深さ{ $depth }）
analysis-best = 最善：{ $point }、{ $outlook }
threats-none = 狙いなし
threats-title = 狙いとその止め方
threat-of = { $side }：{ $threat }
threat-answered = { $threat }：{ $answers }
threat-unanswered = { $threat }：受けなし
review-progress = 検討中：{ $done }/{ $count }手
review-start = 1手ごとの勝率
review-drawn = 最善で引き分け
review-chance = { $side }の勝率：{ $percent }%
review-invitation = もっと良い手はありますか？
review-none = ミスは見つかりませんでした。
review-none-own = あなたのミスはありません。相手のミスはメニューから見られます。
drill-lesson = { $title } { $number }/{ $count }
drill-puzzle = 問題 { $number }/{ $count }
drill-mistake = ミス { $number }/{ $count }
drill-posing = コーチが局面を調べています...
drill-judging = { $side }が応手を考えています...
drill-done = クリア。{ $verdict }
drill-checking = 確認中
drill-wrong = もう一度
drill-undecided = 判定できず
drill-solved = クリア
puzzle-kind = { $theme }、難度{ $rating }
puzzle-rating = レート：{ $rating }
puzzle-rating-changed = レート：{ $rating }（{ $change }）
puzzle-tally = { $count }問中{ $solved }問正解
puzzle-tally-with-this = { $count }問中{ $solved }問正解（本問含む）
picker-title = 問題集と正解数
picker-all = 全種類
picker-length = 手数
picker-any = 全て
picker-moves = { $moves }手

shape-row =
    { $stones ->
        [2] 二
        [3] 三
        [4] 四
       *[other] { $stones }石の並び
    }
shape-rows =
    { $stones ->
        [2] 2つの二
        [3] 2つの三
       *[other] { $stones }石の並び2つ
    }
shape-closed =
    { $stones ->
        [2] 止まった二
        [3] 剣先
        [4] 止まった四
       *[other] 止まった{ $stones }石の並び
    }
shape-open =
    { $stones ->
        [1] 活一
        [2] 活二
        [3] 活三
        [4] 両端の空いた四
       *[other] 両端の空いた{ $stones }石の並び
    }
shape-double =
    { $stones ->
        [2] 二二
        [3] 三三
        [4] 四四
        [5] 五五
       *[other] { $stones }石の並び2つ
    }
shape-straight =
    { $stones ->
        [2] 両端の空いた二連
        [3] 両端の空いた三連
        [4] 棒四
       *[other] 両端の空いた{ $stones }連
    }
shape-line =
    { $stones ->
        [3] 三連
        [4] 四連
        [5] 五連
        [6] 六連
       *[other] { $stones }連
    }
shape-two-in-a-row = リーチ
shape-fork = ダブルリーチ
shape-forbidden-block = 黒が禁手で止められない四
shape-forbidden-block-at = 黒が禁手で止められない四（{ $point }）
shape-pair = { $first }と{ $second }
shape-there = そこで{ $shape }
shape-at = { $point }で{ $shape }
threat-four =
    { $stones ->
        [2] リーチ
        [3] 三
        [4] 四
        [5] 五
       *[other] { $stones }石の並び
    }
threat-open-three =
    { $stones ->
        [1] 活一
        [2] 活二
        [3] 活三
        [4] 両端の空いた四
       *[other] 両端の空いた{ $stones }石
    }

move-best = 最善手
move-longest = 最も粘れる受け
move-better = より良い手の{ $point }
move-answer = { $side }の応手{ $point }
effect-wins = { $name }は{ $shape }を作って勝ちます。
effect-makes = { $name }は{ $shape }を作ります。
effect-blocks = { $name }は{ $side }の{ $threat }を止めます。
effect-blocks-makes = { $name }は{ $side }の{ $threat }を止めつつ、{ $shape }を作ります。
effect-stops = { $name }は、{ $side }が{ $stopped }を作るのを防ぎます。
effect-stops-makes = { $name }は{ $shape }を作り、{ $side }が{ $stopped }を作るのも防ぎます。
effect-room =
    { $lines ->
        [0] { $name }を通る生きた筋はありません。
       *[other] { $name }には生きた筋が{ $lines }本通っています。
    }

standing-won = { $side }はあと{ $moves }手で勝ちです。
standing-lost = 負けの局面です。{ $side }があと{ $moves }手で勝ちます。
standing-drawn = 互いに最善なら引き分けです。
standing-chance = { $side }の勝率は約{ $percent }%です。
line-blow = { $side }はその後、{ $shape }を作ります。
line-forced = 手順は { $line } です。
line-likely = 進行例は { $line } です。
outlook-won = { $side }の勝ち
outlook-win = { $side }が{ $moves }手で勝ち
outlook-draw = 引分
outlook-chance = { $side } { $percent }%
verdict-win = 勝ち
verdict-draw = 引分
verdict-loss = 負け

mark-missed-win = 勝ち逃し
mark-losing-move = 敗着
mark-mistake = 悪手
fault-missed-win = { $point }は、{ $shape }による{ $moves }手の必勝を逃しています。
fault-loses = { $point }は敗着です。
fault-mistake = { $point }は悪手です。{ $side }の勝率が{ $from }%から{ $to }%に下がります。
fault-foul = { $point }は黒の禁手（{ $foul }）なので、即負けです。
allows-shape =
    { $moves ->
        [1] { $side }に{ $shape }を作られます。
       *[other] { $side }に{ $shape }を作られ、{ $moves }手で負けます。
    }
allows-attack = { $side }に{ $start }から攻められ、{ $shape }を作られて{ $moves }手で負けます。
allows-draw = その場合は引き分けです。

theme-fours = 四追い
theme-threes = 追い詰め
theme-forbidden = 禁手を狙う勝ち
theme-fork = ダブルリーチ
theme-defend = 受け
theme-missed = 逃した勝ち
task-win = { $side }から打って{ $moves }手で勝ってください。
task-missed = 実戦で逃した勝ちです。{ $side }から打って{ $moves }手で勝ってください。
task-forbidden = { $side }から打って{ $moves }手で勝ってください。連珠なので、黒は三三・四四・長連になる点では止められません。
task-defend = { $side }が攻められています。受けは1つだけです。
task-hold = { $side }には負けない手があります。
task-best = { $side }に必勝はありません。好手を探しましょう。
task-resist = { $side }の負けです。最も粘れる受けを探しましょう。
attempt-right = 正解です。
attempt-goes-on = { $defender }は{ $point }に受けました。{ $side }はあと{ $left }手です。
attempt-no-win = { $point }では勝てません。
attempt-undecided = { $point }は読み切れなかったため、正解にも不正解にもなりません。もっと明快な手を探してください。
attempt-quicker-loss = { $point }では早く負けます。
attempt-weak = { $point }では不十分です。{ $side }の勝率は{ $percent }%になります。

## Line mode
## What a person types stays as it is in every language: help, undo, yes, row and so on.

line-welcome = { $game }：{ $terms }。help でコマンドを表示します。
line-welcome-aside = { $game }：{ $terms }。stones で局面を、help でコマンドを表示します。
line-to-play = 対局：{ $command }
line-to-watch = 観戦：{ $command }
line-connected = { $link }：{ $first } 対 { $second }
line-offer = { $offer }：yes か no を入力
line-plays = { $name }の着手：{ $point }
line-plays-cell = { $name }の着手：{ $point }（マス{ $cell }）
line-variations = 変化：{ $points }
line-reviewing = { $count }手を検討します。
line-reviewed =
    { $count ->
        [0] ミスは見つかりませんでした。
        [1] { $moves }手目がミスです。より良い点か hint を入力してください。
       *[other] { $moves }手目がミスです。より良い点か hint を入力してください。mistake で次へ進みます。
    }
line-mistake = 実戦では{ $side }が{ $point }と打ちました。{ $remark }

line-places = { $side }、{ $point }。
line-threatens = { $side }、{ $point }、{ $shape }。
line-passes = { $side }、パス。
line-taken-back = 戻した手：{ $points }。
line-goes-on = 対局を続けます。
line-rematch = 次の対局を始めます。
line-ask = { $prompt }：

line-ask-timed = { $turn }、残り{ $time }
line-ask-cells = { $turn }（{ $cells }）
line-ask-colour = { $turn }（black か white）
line-ask-colour-or-add = { $turn }（black、white、2石追加なら add）
line-ask-draw = { $name }が引き分けを提案。{ $other }は yes か no を入力
line-ask-discard = 編集は未保存です。保存は save、破棄して閉じるなら yes、続けるなら no
line-ask-recover = { $date } の下書きに未保存の編集があります。復元は yes、後でなら no、破棄は discard
line-ask-overwrite = 上書きは yes、別ファイルは save ファイル名、やめるなら no
line-ask-elsewhere = 新しい研究にするなら yes、別ファイルは save ファイル名、やめるなら no
line-ask-unsaved = { $prompt }、未保存
line-ask-replay = { $number }/{ $count }手目
line-ask-row = { $title }、{ $number }/{ $count }
line-ask-move = あなたの番
line-ask-solved = next か quit を入力
line-ask-retried = next、new、quit を入力
line-ask-after-game = review、new、quit を入力

line-help-point = { $point } などの座標（a1 は左下）
line-help-cell = マスの番号（1は左上）、行と列（2 3）
line-help-game = { $moves }、または undo、redo、hint、resign、board、help、quit を入力します。
line-help-network = { $moves }、または undo、draw、rematch、yes、no、resign、say 本文、board、help、quit を入力します。
line-help-replay = next、back、start、end、variation、手数、座標、hint、board、help、quit を入力します。
line-help-drill = 座標、undo、next、問題番号、hint、board、help、quit を入力します。
line-help-rows = next、back、start、end、番号、board、help、quit を入力します。
line-help-open = open で、最後に示された項目を開きます。
line-help-queries = 局面を言葉で聞くには：last、moves、stones、threats、row { $row }、column { $column }、around { $point }。
line-help-more-game = ほかに：draw で引き分けの提案、review でミスの確認、new で新規対局。
line-help-more-replay = ほかに：review でミスの確認、mistake で次のミス、close で戻る、new で新規対局。
line-help-more-drill = ほかに：close で戻る、new で新規対局。

line-unknown = 「{ $text }」は座標でもコマンドでもありません（help で一覧）
line-not-a-cell = 「{ $text }」というマスはありません（1～9）
line-cell-outside = 「{ $text }」は盤の外です（行も列も1～3）
line-cell-taken = マス{ $cell }は埋まっています
line-no-such-row = row に続けて1～{ $last }の数を入力してください
line-no-such-column = column に続けて a～{ $last } の文字を入力してください
line-no-review-here = 検討は対局専用です。ここでは hint が使えます

line-no-move = まだ着手がありません。
line-empty-board = 盤は空です。
line-stones =
    { $count ->
        [0] { $side }の石はありません。
       *[other] { $side }の石は{ $count }個：{ $points }。
    }
line-forbidden = 黒の禁点：{ $points }。
line-row = { $row }行：{ $stones }。
line-column = { $column }列：{ $stones }。
line-no-stones = 空き
line-run = { $side } { $points }
line-point-empty = { $point }は空点です。
line-point-taken = { $point }は{ $side }です。
line-along = { $name }：{ $stones }。
line-along-row = 横
line-along-column = 縦
line-along-rising = 右上がりの斜め
line-along-falling = 右下がりの斜め
line-nothing-near = 近くの同じ筋に石はありません。
line-threat = { $side }の{ $kind }（{ $stones }）
line-threat-answered = { $threat }。止める点：{ $answers }。
line-threat-unanswered = { $threat }。1手では止まりません。次の狙い：{ $points }。

## What the rules refuse

side-black-within = 黒
side-white-within = 白
bad-move-outside = { $point }は盤の外です
bad-move-occupied = { $point }は埋まっています
bad-move-forbidden = { $point }は黒の禁手です：{ $foul }
bad-move-game-over = すでに終局しています
step-not-centre = 初手は天元（{ $centre }）に打ちます
step-too-near = 黒の2つ目の石は{ $centre }から{ $distance }路以上離してください
step-must-choose = 先に黒白を選んでください
step-no-such-choice = 今はその選択はできません
bad-rules-size = 盤の大きさは3～26です（指定は{ $size }）
bad-rules-win = { $size }路盤で並べる数は3～{ $size }です（指定は{ $win }）
bad-rules-needs-five = { $rule }で並べる数は5です（指定は{ $win }）
bad-rules-unknown = 「{ $name }」というルールはありません（freestyle、standard、renju、caro、caro-exact）
opening-unknown = 「{ $name }」という開局規定はありません（free、pro、long-pro、swap、swap2、rif、yamaguchi、soosorv-8、taraguchi-10）
opening-board-too-small = 開局規定 { $opening } には{ $size }路以上の盤が必要です
opening-win-too-short = swap2 では並べる数を4以上にしてください
not-a-point = 「{ $text }」は座標ではありません（b2 のように列の文字と1からの行番号）

## Files

at-line = { $line }行目：{ $reason }
illegal-move = { $number }手目（{ $point }）：{ $reason }
limit-mebibytes = 1ファイル{ $most } MiBの上限を超えています
limit-games = 1ファイル{ $most }局の上限を超えています
limit-nesting = 変化の入れ子が上限の{ $most }段を超えています
limit-depth = 1つの手順のノードが上限の{ $most }個を超えています
limit-moves = 1局の手が上限の{ $most }手を超えています
limit-plain-text = 着手リストや rec ファイルの上限{ $most }バイトを超えています
limit-words = 着手リストの上限{ $most }語を超えています
limit-listed-games = 着手リストの上限{ $most }局を超えています
limit-name = プロパティ名の上限{ $most }文字を超えています
file-no-game = 棋譜がありません：SGF、RenLib、psq、rec、rif、盤面図、「h8 i9」のような着手リストのどれでもありません
file-no-such-game = 第{ $number }局はありません（ファイルには{ $count }局）
file-empty = ファイルが空です
file-compressed = 圧縮ファイルです。先に展開してください
file-unread-moves = 棋譜に着手がありませんが、「{ $text }」は場所の違う着手のようです
file-rectangular = 長方形の盤です（{ $width }x{ $height }）。正方形の盤のみ使えます
file-go-by-number = 囲碁の棋譜です（{ $size }x{ $size }で GM[1]）。それでも読むには --rule を指定します
file-go-by-komi = 囲碁の棋譜です（{ $size }x{ $size }でコミあり）。それでも読むには --rule を指定します
file-other-game = GM[{ $value }] は五目並べではありません。それでも読むには --rule を指定します
file-unopened-game = SGF の棋譜は「(;」で始まる必要があります
file-unclosed-game = 棋譜が途切れています：「)」がありません
file-unclosed-value = 棋譜が途切れています：「]」がありません
file-swallowed-move = { $name } が { $lost }] の前で「]」で閉じられていません
file-not-a-property = 「{ $text }」は B[hh] のような SGF プロパティではありません
file-outside-node = { $name } の前に「;」がありません
file-two-moves = 1ノードに2手あります：「;」がありません
file-moves-after-game = 棋譜を閉じる「)」の後に着手があります
file-not-a-size = SZ[{ $value }] は盤の大きさとして無効です
file-size-changed = SZ が{ $size }x{ $size }の盤の大きさを変えています
file-not-a-colour = PL[{ $value }] は黒でも白でもありません
file-sgf-point = { $name }[{ $value }] は{ $size }x{ $size }の盤上の点ではありません
file-missing-header = psq のヘッダがありません
file-damaged-header = 上の psq ヘッダが壊れています。正しい例：「Piskvorky 15x15, 11:11, 0」
file-numbers-without-header = 数字の座標には、上に psq のヘッダ（1から数える）か rec の2人の名前（0から数える）が必要です
file-psq-move = 「{ $text }」は着手ではありません（x,y か x,y,ミリ秒）
file-outside-board = { $x },{ $y } は{ $size }x{ $size }の盤の外です
file-broken-xml = 不正な XML：{ $cause }
file-unopened-element = 棋譜は <game> で始まる必要があります
file-unclosed-element = 棋譜が途切れています：</game> がありません
file-unknown-element = この <game> に着手がありません：rif は <move>、RenjuOffline は <board> に書きます
file-uneven-row = 図のこの行は{ $points }点ですが、中央の行は{ $usual }点です
file-misnumbered-row = この行の番号が上の行に続いていません。図の行が抜けているようです
file-diagram-not-square = 図が{ $width }x{ $height }です。盤の一部なら列の文字と行の番号が必要です
file-unknown-sign = 図の「{ $sign }」は不明です。黒は X、白は O、空点は . で書いてください
file-bad-set-up = 石を配置できません：{ $reason }
file-not-only-moves = これは着手ではなく局面の配置です。ファイルとして開いてください
file-not-a-point = { $number }手目：「{ $word }」は h8 のような座標ではありません
file-between-moves = 着手の間に「{ $text }」があります
file-after-result = { $number }手目が結果の後にあります
file-misnumbered = { $number }手目の番号が{ $given }です
file-number-without-move = 番号{ $number }に着手がありません
file-wrong-colour = { $number }手目は{ $other }ではなく{ $mover }の手です
file-uneven-colours = 交互に打てません：黒は{ $black }手、白は{ $white }手あります
file-unclosed-bracket = { $number }手目：括弧「{ $bracket }」が閉じていません
file-white-column-first = 表で白の列が先にあります。先手は黒です
file-several-fifths = 5手目が複数あります。打たれなかった点は括弧に入れてください
file-ambiguous-dash = 着手の間のダッシュや斜線はパスとも候補とも読めます。「pass」と書くか削除してください
file-one-game-or-two = 2局目かもしれません。上に「Game 2」と書くか、空行を削除してください
file-several-games = { $count }局分の着手です。1局にしてください
file-link-without-moves = 棋譜がありません：リンク { $link } に着手がないため、棋譜の本文を貼ってください
file-connect-six = [C6] はコネクト6で、五目並べではありません
assumed-size-overruled = ファイルでは盤の大きさが{ $stated }なので、{ $hint }は使いません
assumed-win-overruled = ファイルでは並べる数が{ $stated }なので、{ $hint }は使いません
assumed-rule-overruled = ファイルではルールが{ $stated }なので、{ $hint }は使いません
assumed-rule-inferred = { $line }行目：{ $usual }ルールなら{ $ended }手目で終局ですが、続きがあるため{ $rule }ルールとして読みます
assumed-unknown-rule = ルール「{ $name }」は不明なため{ $rule }を使います（--rule で変更）
assumed-guessed-size = 盤の大きさがないため{ $size }x{ $size }と推定します（--size で指定）
assumed-guessed-turn = 手番の記載がないため、石の数から{ $side }の番とします
assumed-part-of-board = 図は{ $size }x{ $size }の盤の一部で、ほかに石はないものとします
assumed-whole-board = 図は{ $size }x{ $size }の盤全体とします。盤の一部なら列の文字と行の番号が必要です
assumed-other-coordinates = 図の座標の付け方が異なります。左下を a1 として図のとおりに読みます
assumed-labelled-points = 図の { $text } は石ではなく空点のラベルとして読みます
assumed-crosses-are-black = O の石のほうが多いですが、X を黒として読みます
assumed-guessed-rule = ルールの指定がないため{ $rule }と推定します（--rule で指定）
assumed-guessed-encoding = 文字コードを { $name } と推定します（--encoding で指定）
assumed-undecoded = { $name } として読めないバイトがあります（--encoding で別の文字コードを指定）
assumed-unread-opening = { $line }行目：{ $property } に開局の着手があるかもしれませんが、盤には置きません
assumed-illegal-last-move = { $line }行目：{ $number }手目（{ $x },{ $y }）は石のある点か盤の外です。この手は打たず、{ $mover }の負けとします
assumed-misnamed-file = ファイル名の結果は棋譜と合わないため使いません
assumed-read-as-title = { $line }行目は着手ではなく表題として読みます：「{ $text }」
assumed-read-as-comment = { $line }行目：「{ $text }」は着手ではなくコメントとして読みます
assumed-more-unplayed = 同様の注記がほかに{ $count }件
assumed-joined = 空行がありますが、{ $line }行目は同じ対局の続きとして読みます
assumed-seats-swapped = 黒白が交替しているため、名前と得点は席の順で読みます
assumed-odd-sign = { $line }行目：前に { $signs } がありますが、{ $word } を次の手として読みます
assumed-may-be-labels = { $line }行目：「{ $text }」は番号や名前ではなく着手として読みます
assumed-unclear-result = 結果が2通りに読めるため使いません
no-home = ホームフォルダがありません。GOMOKU_HOME を設定してください
store-save = 対局を保存できません：{ $cause }（{ $folder }）
store-no-save-folder = 対局を保存できません：{ $cause }
store-passed-over = { $file } を再開できません：{ $cause }
store-delete = 対局を削除できません：{ $cause }
store-delete-study = 削除できません：{ $cause }
store-keep-study = 研究を保存できません：{ $cause }
store-keep-setting = 設定を保存できません：{ $cause }
store-read-progress = 学習記録を読めません：{ $cause }
store-keep-progress = 学習記録を保存できません：{ $cause }
unread-line = { $file } の{ $line }行目を読めません。残りは有効です
unread-lines = { $file } の{ $first }行目ほか{ $more }行を読めません。残りは有効です
load-too-large = 保存対局の上限1 MiBを超えています
load-not-a-save = gomoku の保存した対局ではありません。「gomoku open」をお試しください
load-damaged-draft = 下書きが破損しています
load-later-draft = 下書きはバージョン { $version } で、新しい gomoku が必要です
load-draft-in-use = 別の gomoku がこの下書きを使用中です
load-later-version = 新しい gomoku が形式{ $version }で保存したものです。この版が読めるのは形式{ $own }です
load-no-player = 対局者 { $property } がありません
load-bad-value = { $property }[{ $value }] は無効です
load-bad-time = 時間 [{ $value }] は無効です
load-setup-in-opening = 開局規定 { $opening } では石を配置できません
load-not-played = 対局の途中にパスか石の配置があります
load-step = 手順{ $number }：{ $cause }
load-bad-codes = 合言葉の入った .host ファイルを読めません

## The network

offer-kind-undo = 待った
offer-kind-draw = 引き分け
offer-kind-rematch = 再戦
net-bad-address = 「{ $text }」はアドレスではありません（例：my-laptop、192.168.1.5:19019、[::1]:19019）
net-no-such-host = ホスト { $name } が見つかりません
net-port-busy = ポート{ $port }は使用中です。--listen ADDR:PORT で変更できます（0で自動）
net-listen = { $address } で待ち受けできません：{ $cause }
net-same-codes = 対局用と観戦用の合言葉は別にしてください
net-unfit-game = この対局はネットでは打てません：{ $cause }
net-refused = 接続拒否：{ $address } で対局は開かれていません
net-unreachable = { $address } に届きません：{ $cause }
net-wrong-code = 合言葉が違います（対局用と観戦用は別です）
net-other-version = プロトコルの版がホストは{ $version }、こちらは{ $own }です。古い方を更新してください
net-outdated-host = ホストの gomoku が古いため、ホスト側で更新が必要です
net-seat-taken = 席は埋まっています（自分の席なら同じ名前で。アドレスが変わったら1分待ってください）
net-full = 観戦席は満員です
net-not-gomoku = そのアドレスの相手は gomoku のホストではありません
net-dismissed = ホストが接続を切りました：{ $cause }
net-link = ホストとの通信に失敗：{ $cause }
net-system = 通信を準備できません：{ $cause }
peer-closed = 接続が閉じられました
peer-silent = 時間内に応答がありません
peer-stalled = 相手がデータを受け取りません
peer-oversized = { $size }バイトのフレームが届きました（上限は{ $most }）
peer-foreign = gomoku のプロトコルではありません
peer-tampered = 途中で破損または改変されたデータが届きました
peer-malformed = 不正な形式のメッセージです
peer-unexpected = 想定外のメッセージが届きました
peer-flood = メッセージが多すぎます
peer-out-of-turn = 手番でないのに打ちました
peer-illegal = ルール違反です：{ $cause }
net-restored = ゲスト側の棋譜から復元しました：{ $steps }
net-game-replaced = ホストの対局がこちらと異なるため、置き換えました
net-older-rules = 相手の古い gomoku はこれを引き分けと判定します。相手側で更新が必要です
net-dropped = { $peer } を切断：{ $cause }
net-dropped-watcher = 観戦者 { $peer } を切断：{ $cause }
net-turned-away = { $peer } を拒否：{ $cause }
rejected-code = 合言葉が違います
rejected-version = プロトコルの版が違います
rejected-outdated = 相手の gomoku が古く、更新が必要です
rejected-seat = 席が埋まっています
rejected-full = 観戦席は満員です
refused-not-over = まだ終局していません
refused-nothing-to-undo = 戻せる自分の手がありません
refused-offer-open = { $offer }の提案は返事待ちです
refused-no-offer = 返事をする提案がありません
refused-empty-chat = 発言が空です
refused-long-chat = 発言は{ $most }文字までです
refused-too-fast = 速すぎます。少しお待ちください
refused-not-connected = まだ未接続です
offer-accepted = { $offer }の提案が承諾されました
offer-declined = { $offer }の提案は断られました
offer-void = 局面が進んだため{ $offer }の提案は無効です
net-late = 着手が間に合わず、局面が進みました
code-empty = 合言葉が空です
code-too-long = 合言葉は{ $most }文字までです
code-control = 合言葉に制御文字は使えません

## Outside engines

engine-none = --vs-engine でエンジンが未指定です
engine-bad-command = エンジンのコマンドが空か、引用符が閉じていません
engine-spawn = { $name } を起動できません：{ $cause }
engine-win-length = { $name } は五目専用で、{ $win }目は打てません
engine-crashed = { $name } が異常終了
engine-crashed-with = { $name } が異常終了（{ $status }）
engine-hung = { $name } が{ $seconds }秒間応答しません
engine-flooded = { $name } が応答せず大量に出力しました
engine-refused = { $name } が対局を拒否：{ $cause }
engine-illegal = { $name } の応答が不正です：{ $cause }
engine-not-a-point = 「{ $text }」は座標（x,y）ではありません
engine-stopped = { $name } を停止しました

## Tournament openings

opening-name =
    { $code } { $code ->
        [D1] 寒星
        [D2] 渓月
        [D3] 疎星
        [D4] 花月
        [D5] 残月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 遊星
        [I1] 長星
        [I2] 峡月
        [I3] 恒星
        [I4] 水月
        [I5] 流星
        [I6] 雲月
        [I7] 浦月
        [I8] 嵐月
        [I9] 銀月
        [I10] 明星
        [I11] 斜月
        [I12] 名月
       *[I13] 彗星
    }

fifth = { $letter } { $point }
fifths = 5手目候補：{ $fifths }
fifths-title = 5手目の候補
zone-square = 中央の{ $side }x{ $side }（{ $from }～{ $to }）
title-opening = { $game }：{ $name }
colours-open = 黒白は未確定
outcome-passes = { $result }（両者パス）

command-swap = 黒白を交替
command-keep-colour = 交替しない
command-offer-ten = 10題を提示
command-declare = 題数を指定
command-type-fifth = 候補の文字を入力
command-next-fifth = 次の候補
command-previous-fifth = 前の候補
command-pass = パス
key-declare = 指定
key-declare-more = より多い題数
key-offer = 提示
key-select = 選択
key-fifth = 候補
key-letter = 文字
choice-keep = { $side }のまま
choice-swap = { $side }に交替
choice-offer-ten = 10題を提示
prompt-fifth-count = 題数：
prompt-fifth-letter = 文字か座標：

form-tournament = { $game }、{ $opening }
about-tournament-renju = 黒は三三・四四・長連が禁手です。開局は公式戦の規定で、「詳細設定」で変えられます。
about-rif = 珠型交替・二題打ち。4手目の後、黒が5手目を2つ示し、白が1つ選びます。
about-yamaguchi = 題数指定打ち。rif と同様で、仮先が題数を指定します。
about-soosorv-8 = 四珠交替打ち。rif と同様で、白が4手目で題数（1～8）を指定し、黒は再び交替できます。
about-taraguchi-10 = 五珠交替打ち。5手目まで範囲を広げつつ毎手交替できます。黒は10題提示も選べます。
about-side-swaps = 黒から始めます。開局中に交替することがあります。

turn-swap = { $name }：交替か{ $side }のままか
turn-declare = { $name }が題数を指定する番
turn-offer = { $name }が候補を提示 { $number }/{ $count }
turn-select = { $name }が5手目を選ぶ番

task-place-one-more = あと1石を置いてください。その後、相手が黒白を選びます
task-within = { $number }手目は{ $square }に打ちます
task-choose = 次は{ $side }の番です
task-swap-fifths =
    { $count ->
        [1] 黒は候補を示さず5手目を打ちます
       *[other] 黒は5手目を{ $count }題示します
    }
task-swap-or-ten = 次は、5手目を1つ打って再び交替か、10題示して交替なしです
task-declare = 黒が示す題数（1～{ $most }）です。相手は先に交替できます
task-fourth =
    { $count ->
        [1] 4手目は自由です。次に黒が5手目を打ちます
       *[other] 4手目は自由です。次に黒が{ $count }題示します
    }
task-fourth-declare = 4手目は自由です。続けて題数を指定します
task-offer = 対称でない5手目を{ $count }題示します。白が1つ選びます
task-select = 黒の5手目を選び、続けて6手目を打ちます
task-after-pass = あなたもパスすると引き分けです
news-and-task = { $news }。{ $task }

chose-swap = { $name }が{ $side }に交替
chose-keep = { $name }は{ $side }のまま
chose-ten = { $name }が10題提示を選択
chose-count = { $name }が{ $count }題を指定
chose-offer = { $name }が { $fifth } を提示
chose-fifth = { $name }が { $fifth } を選択
chose-pass = { $name }がパス

line-opening = 珠型：{ $name }
line-ask-swap = { $turn }（swap か keep）
line-ask-swap-or-ten = { $turn }（swap、keep、10題提示なら ten）
line-ask-declare = { $turn }（1～{ $most }）
line-ask-select = { $turn }（文字か座標）
line-decision-taken-back = 直前の選択を取り消しました。
line-help-opening = 開局中はプロンプトに従い、swap か keep、題数、候補の文字を入力します。
line-help-pass = pass でパスします。パスが2回続くと引き分けです。

opening-needs-renju = 開局規定 { $opening } は15路盤の連珠ルール専用です
step-too-far = この石は{ $square }に打ちます
step-must-declare = 題数を1～{ $most }で指定してください
step-must-offer = 先に5手目の候補を示してください
step-not-offered = { $point }は5手目の候補にありません
step-already-offered = { $point }は提示済みです
step-symmetric = { $point }は候補{ $letter }の{ $twin }と対称です
step-pass-in-opening = 開局が終わるまでパスはできません
step-pass-too-early = 3手目まではパスできません
step-pass-outside-renju = パスは連珠だけです
no-such-fifth = 候補の文字は A～{ $last } です

refused-too-many-passes = ネット対局ではこれ以上パスできません

## The study board

command-study = この局面を研究
command-studies = 研究
command-delete-study = この研究を削除
command-next-fork = 次の分岐・コメント
command-previous-fork = 前の分岐・コメント
command-elsewhere = 別手順の同一局面
command-find = コメント・ラベルを検索
command-comment = コメントを書く
command-label = ラベルを付ける
command-mark = 印を付ける
command-grade = 好手・悪手を付ける
command-name-move = この手に名前を付ける
command-study-rule = 研究のルールを変える
command-add-pass = パスを追加
command-delete-move = この手以降を削除
command-promote = 変化を昇格
command-undo-edit = 編集を戻す
command-redo-edit = 編集やり直し
command-save-study = 研究を保存
command-save-as = 別のファイルに保存
command-versions = 以前の版を復元
command-discard-draft = 下書きを破棄
command-name-study = 研究の名前
command-set-up = 石を配置
command-black-stones = 黒石
command-white-stones = 白石
command-other-to-move = 手番を切り替え
command-remove-stone = 石を取り除く
command-clear = 盤を空にする
command-rotate = 研究を回転
command-mirror = 研究を反転
command-shift = 研究をずらす
command-paste = 棋譜・リンクを貼る
command-copy-moves = 着手リストをコピー
command-analyse = 止めるまで解析
command-win-by-fours = 解く：四追い
command-win-by-threes = 解く：追い詰め
command-defences = 解く：受けの一覧
command-even-move = 最も互角な手を探す
command-more-lines = 読み筋を増やす
command-fewer-lines = 読み筋を減らす
command-step-line = 読み筋をたどる
command-add-line = この手順を棋譜に追加
command-practise = 研究手順を練習
command-other-side = 反対側で練習
command-reveal = 答えを見る
command-next-line = 次の手順

key-add-line = 棋譜に追加
key-add-or-remove = 置く・取る
key-analyse = 解析
key-comment = コメント
key-done = 完了
key-find = 検索
key-label = ラベル
key-line = 読み筋
key-lines = 本数
key-mark = 印
key-name = 名前
key-new-line = 改行
key-next-line = 次の手順
key-other-side = 反対側
key-practise = 練習
key-reveal = 答え
key-see-line = たどる
key-set-up = 配置
key-shift = ずらす
key-solve = 解く
key-studies = 研究

line-help-study = 編集：pass、delete、promote、revert、save。comment、find、name、paste は後に文字列を続けます。
line-help-saving = ファイル：save ファイル名、versions、restore N。studies は開いている研究の一覧、study N で移動します。
line-help-grades = ほかに：grade の後に !!、!、?、??、none。title の後に手の名前。rule の後に renju などのルール。

prompt-label = ラベル：
prompt-move-name = この手の名前：
prompt-find = 検索：
prompt-study-name = 名前：
prompt-file = ファイル：
prompt-moves = 棋譜かリンク：

ask-overwrite = 上書きしますか？
ask-overwrite-text = ファイルは外部で変更されています。保存するとその変更は失われます。
ask-unsaved = 保存せずに閉じますか？
ask-unsaved-text = 編集は保存されていません。
ask-unsaved-file = { $file } への編集は保存されていません。
ask-recover = 編集を復元しますか？
ask-recover-text = { $date } の下書きに、このファイルへ未保存の編集があります。
ask-elsewhere = 別の場所に保存しますか？
ask-delete-study-text = この研究と以前の版は元に戻せません。
ask-delete-draft-text = この下書きの編集は元に戻せません。

studies-title = 研究
studies-new = 新規：{ $game } { $size }x{ $size }
studies-open = { $name }（編集中）
studies-unsaved = { $name }（未保存）
studies-replaced = { $name }（復元前）
studies-draft = { $name }（下書き）
studies-none-open = 開いている研究はありません
versions-title = 以前の版
versions-row = { $date }、{ $bytes } バイト
versions-none = 以前の版はまだありません
versions-status = 現在の内容も版として残ります

study-new = { $game }の研究
study-board = { $game } { $size }x{ $size }
study-saved = 保存済
study-saving = 保存中
study-unsaved = 未保存
study-comment = コメント
study-blank = { $place } で着手、{ $set_up } で石を配置します。着手リストやリンクも貼れます。編集は毎回保存されます。
study-blank-file = { $place } で着手、{ $set_up } で石を配置、{ $save } で保存します。
study-set-up = 配置
study-set-up-brief = 1 黒、2 白、3 手番、4 回転、5 反転、6 ずらす、7 全消去
study-elsewhere = ほか{ $count }手順に同一局面（{ $key } で移動）
study-elsewhere-moves = 別手順にある手（{ $key }）：{ $points }
grade-very-good = 妙手
grade-good = 好手
grade-interesting = 面白い手
grade-doubtful = 疑問手
grade-bad = 悪手
grade-very-bad = 大悪手
study-elsewhere-comment = 別手順から：{ $text }
study-rule-guessed = ルールは推定（{ $key } で変更）
study-rule-set = ルールを{ $rule }にしました
study-no-other-rule = この盤と本譜に合うルールはほかにありません
study-rule-unfit = この盤では{ $rule }を使えません
study-nothing-to-grade = ここには評価する手がありません
study-misspelt = grade の後は !!、!、?、??、none、rule の後は freestyle、standard、renju、caro、caro-exact です

study-undone = 取り消し：{ $change }
study-redone = やり直し：{ $change }
change-moves = 手の追加
change-deletion = 手の削除
change-promotion = 変化の昇格
change-comment = コメント
change-label = ラベル
change-mark = 印
change-grade = 手の評価
change-move-name = 手の名前
change-rule = ルール
change-set-up = 石の配置
change-transform = 研究全体の移動
change-draft = 下書きの編集

study-deleted-moves = { $count }手を削除しました
study-deleted-commented = { $count }手とコメント{ $comments }件を削除しました
study-promoted = この変化を分岐の第一候補にしました
study-pasted = { $count }手を貼りました
study-found = 該当：{ $number }/{ $count }
study-farewell = 研究の保存先：{ $path }
study-farewell-file-draft = { $file } への編集は未保存です。次に開くと下書きから復元できます：{ $draft }
study-farewell-draft = 編集は未保存です。"gomoku study" で下書きを開けます：{ $draft }
study-farewell-unsaved = 研究の最後の編集は保存されていません。
filing-not-saved = { $file } は保存されていません：{ $cause }
obstacle-changed = 外部で変更されています
obstacle-loses = 次が失われます：{ $lost }
obstacle-format = この形式は読み込み専用です
obstacle-unreadable = 再び開けなくなります（{ $cause }）
obstacle-saved-game = 保存された対局は打たれたまま残します
obstacle-taken = { $file } はすでにあります
filing-no-draft = 下書きを残せません：{ $cause }
filing-no-version = 保存しましたが、以前の版は残せません：{ $cause }
filing-no-such-version = その版はありません。一覧は versions
filing-draft-discarded = 下書きを破棄しました
filing-recovered = 下書きの編集を復元しました
filing-restored = 以前の版を復元しました
filing-restored-unsaved = 以前の版です。保存するとファイルに戻ります

study-bad-name = 空の名前、ドットで始まる名前、/ \ : * ? " < > | は使えません
study-breaks-main-line = 本譜が成立しなくなります：{ $cause }
study-is-main-line = すでに本譜です
study-no-moves = 着手がありません
study-not-elsewhere = この局面は別手順にありません
study-not-found = 「{ $text }」は見つかりません
study-nothing-to-delete = ここには削除する手がありません
study-nothing-to-practise = 練習する手がまだありません
study-nothing-to-redo = やり直す編集がありません
study-nothing-to-undo = 戻す編集がありません
study-off-the-board = いずれかの手順の石や印が盤の外に出ます
study-other-size = { $size }x{ $size }の盤の棋譜です。新しい研究に貼ってください

search-begun = 探索中...
search-even = 互角の手（深さ{ $depth }）
search-fours = 四追い
search-threes = 追い詰め
search-defences = 受け
search-ended = { $title }：完了
search-line = { $point }：{ $outlook }
search-wins-in = 勝 { $moves }
search-loses-in = 負 { $moves }
search-no-fours = { $side }に四追いはありません。
search-no-threes = { $side }に追い詰めはありません。
search-unknown = 判定できません。
search-no-threat = { $side }に追い詰めの狙いはありません。
search-threat =
    { $moves ->
        [1] { $side }は次の手で勝つ狙いです。
       *[other] { $side }は{ $moves }手で勝つ狙いです。
    }
search-holding = { $side }の受け：{ $points }
search-undecided = 未判定（?）：{ $count }
search-no-defence = { $side }に受けはありません。

practice-title = { $side }で練習
practice-lines = 覚えた手順：{ $count }
practice-moves = 一発正解：{ $found }/{ $count }
practice-begun = { $side }で用意した手を打ってください。
practice-right = { $point }で正解。次は？
practice-mirrored = { $point }で正解。研究では対称形の{ $own }です。次は？
practice-wrong = { $point }は研究にありません。もう一度。
practice-bad = { $point }は悪手か負けとされています。もう一度。
practice-turned = { $point }で正解。研究では向きの違う別手順にあります。次は？
practice-revealed = 研究の手：{ $points }
practice-learned = 最後まで間違えずに打てました。
practice-comes-again = この手順は終わりです。また出題します。
practice-all-learned = { $side }の手順をすべて覚えました。

## RenLib libraries

file-library-version = RenLib { $major }.{ $minor } のライブラリです。読めるのは3.4までです
file-library-cut-short = ライブラリが途切れています
file-library-point = ライブラリが破損：{ $offset }バイト目が盤上の点ではありません
file-after-library = ライブラリが破損：ツリーは{ $offset }バイト目で終わりますが、続きがあります
assumed-library-rule = 本譜が連珠のルールに反するため、{ $rule }ルールとして読みます
assumed-main-line-cut = 本譜の{ $number }手目は打てないため、変化として残します
assumed-library-ends-early = 続きがあるはずの所でライブラリが終わっています。欠損の恐れがあります
assumed-moves-in-one-node = { $line }行目：1ノードに複数の手があります。書かれた順に打ちます
assumed-resigning-move = { $line }行目：{ $text } は着手ではなく投了として読みます
library-size = RenLib のライブラリは15x15ですが、この盤は{ $size }x{ $size }です
library-in-utf8 = 文字は UTF-8 ですが、RenLib は Windows のコードページで表示します。--lib-encoding で shift_jis などを指定できます
library-cannot-spell = { $encoding } で表せない文字があります。--lib-encoding を外すと UTF-8 で書きます

## What a format cannot hold, as items of a list

dropped-setup = 配置（石は最初の着手に変換）
dropped-later-setup = 途中の配置とそれ以降の手
dropped-from-pass = { $number }手目のパスとそれ以降
dropped-size = 盤の大きさ（{ $size }）
dropped-numbers = 最後の配置より前の手順番号
dropped-win = 並べる数（{ $win }）
dropped-rule = ルール（{ $rule }）
dropped-variations = 変化
dropped-comments = コメント
dropped-marks = ラベルと印
dropped-other-marks = 直前の石のバツ以外の印
dropped-players = 対局者名
dropped-result = 記録された結果
dropped-title = 表題・大会名・日付
dropped-times = 時間
dropped-properties = その他のプロパティ（{ $names }）
dropped-layout = ファイル独自の体裁と表記
dropped-encoding = 文字コード { $name }（新しい文には UTF-8 が必要）
dropped-undecoded = 文字として読めなかったバイト
dropped-library-version = ライブラリの版（この編集には RenLib 3.4 が必要）
dropped-code-page = RenLib での正しい文字表示（新しい文は UTF-8）
dropped-node-names = 手の名前（コメントの行になります）
unwritable-format = この種類のファイルには編集を保存できません
unwritable-unreadable = 開き直せなくなるため書き込みません：{ $reason }
show-player = { $side }：{ $name }
show-result = 記録された結果：{ $result }
won = { $side }の勝ち
won-by-resignation = { $side }の勝ち（投了）
won-on-time = { $side }の勝ち（時間切れ）
column-number = 手数
column-side = 手番
column-point = 着手
column-chance = 勝率

## gomoku convert

convert-no-format = { $path }：名前から形式が分かりません。--to で sgf、lib、psq、moves、html、svg、png を指定してください
convert-not-to-terminal = テキストでない形式は端末に出力しません。ファイルを指定してください
convert-cannot-draw = 盤を描画できません
convert-dropped = 省略：{ $list }
convert-other-games = { $count }局のうち最初以外（--game で選択）
convert-broken-games = { $count }局のうち読めない{ $broken }局
convert-in-game = 第{ $number }局：{ $remark }

## Pasted games

assumed-not-by-colour = { $line }行目と続く着手は1つのリストとして読みます。行ごとに黒と白なら、先頭に「Black:」「White:」を付けてください
assumed-indented = { $line }行目は字下げされていますが、続きとして読みます。変化は括弧に入れてください

## The explorer: reading

limit-database = データベースの1ファイル{ $most } MiBの上限を超えています
explorer-progress = 読み込み中：{ $percent }%（{ $count }）
explorer-broken-file = { $path }：{ $reason }
explorer-broken-game = { $path } 第{ $number }局：{ $reason }
explorer-broken = 壊れた棋譜やファイル{ $count }件を除外し、{ $read }局を読みました
explorer-doubts =
    { $count ->
        [1] { $path } 第{ $number }局：{ $note }
       *[other] { $count }局に注記があります。例：{ $path } 第{ $number }局：{ $note }
    }
explorer-all-broken = 読める棋譜がありません
explorer-passed-over =
    { $count ->
        [1] { $path } は棋譜ではないため飛ばします
       *[other] { $path } など棋譜以外の{ $count }ファイルを飛ばします
    }
explorer-changed = { $path } は読み込み後に変更されました
explorer-other-boards = { $size }x{ $size }の盤のため{ $count }局は対象外です（--size と --win で変更）
explorer-other-rules = { $rule }の棋譜だけを数えるため{ $count }局は対象外です（--rule で変更、all で全部）
explorer-rule-only = { $rule }のみ（{ $count }局は対象外）
explorer-copies = 別のファイルと重複する{ $count }局は1回だけ数えます。例：{ $path }
explorer-filtered-out = { $count }局中、条件に合う棋譜はありません
explorer-bad-years = 年か期間を指定します（例：2019、2015-2019、2015-、-2019）

## The explorer: the heads of columns and filters

explorer-move = 着手
explorer-games = 局数
explorer-black = 黒
explorer-draw = 引分
explorer-white = 白
explorer-score = 得点
explorer-all = 全体
explorer-year = 年
explorer-result = 結果
explorer-event = 大会
explorer-file = ファイル
explorer-number = 番号
explorer-player = 対局者
explorer-rule = ルール
explorer-path = 読み込み元
explorer-own = 保存した対局
explorer-left-out = 除外

## The explorer on the study board

command-explore = 棋譜データベースを調べる
command-list-games = 棋譜の一覧と絞り込み
key-explore = 棋譜DB
key-games-and-filters = 一覧・絞り込み
key-play-row = 打つ
key-back-to-list = 一覧に戻る
key-filter = 絞り込み
prompt-player = 対局者（黒白を問わず）：
prompt-event = 大会：
prompt-black = 黒の名前：
prompt-white = 白の名前：
prompt-years = 年（例：2015-2019）：
prompt-rule = ルール（例：renju、taraguchi）：
prompt-games-path = 棋譜のファイル/フォルダ：
explorer-title = 棋譜DB
explorer-board-title = { $game } 棋譜DB
explorer-found =
    { $count ->
        [0] 該当なし
       *[other] { $count }局
    }
explorer-latest = 最新
explorer-filters = 絞り込み
explorer-filter = { $name }：{ $text }
explorer-place = { $number }/{ $count }局目
explorer-broken-place = 除外：{ $number }/{ $count }
explorer-tally = { $point }、{ $count }局：黒勝ち{ $black }、白勝ち{ $white }、引き分け{ $draw }
explorer-game-of-event = { $event }、{ $count }手
explorer-game-of-file = { $file } 第{ $number }局、{ $count }手
explorer-no-games = 保存した対局はまだありません。棋譜のファイルやフォルダを読むには { $key }、続けて 7 を押します。
explorer-other-board = どの棋譜も別の盤のものです。
explorer-new-position = この局面の棋譜はありません。
explorer-nothing-read = 読める棋譜がありません：{ $reason }
explorer-not-opened = 棋譜を開けません：{ $reason }

## The course and the puzzles

chapter = 第{ $number }章 { $title }
drill-watching = 解説
drill-chapter-done = この章は修了です。
drill-choices = 候補は { $points } です。
drill-daily = 今日の一問 { $date }
key-next-stone = 次の手
key-show-point-for = 着点を見る（レート -{ $points }）
puzzle-hint-cost = 着点を見るとレート -{ $points }
puzzle-is-back = 復習の問題です
choose-among = { $points } から選んでください
choose-a-stone = 持ちたい色の石を選んでください
no-hint-here = ここにヒントはありません。間違えると理由が出ます
task-take = 次は{ $side }の番です。どちらの色を持ちますか。その色の石を選んでください。
task-opening-stone = { $side }の石を一つ選びます。
attempt-slower = それでも勝てますが遠回りです。{ $best }手で済むところ、{ $moves }手かかります。
attempt-worse-colour = { $side }のほうが不利です。
attempt-too-strong = { $point }は強すぎます。{ $side }の勝率が{ $percent }%になります。
theme-five = 五を作る
theme-block-four = 四を止める
theme-open-three = 三を伸ばす
theme-block-three = 三を止める
theme-which-end = 止める側を選ぶ
theme-double = 両狙い
theme-quiet = 含み手
homework-untried = 未挑戦
homework-unsolved = 未解決
homework-at-once = 一回で正解
homework-hinted = ヒントを見て正解
homework-retried = 間違えた後に正解

## Oversights, and the guided game

mark-oversight = 見落とし
fault-unblocked = { $point }は{ $side }の{ $threat }を見落としています。
fault-overlooked-win = { $point }は{ $moves }手の勝ちを見落としています。
guide-warning = { $side }の{ $threat }に注意！止める点は { $points } です。
guide-take-back = 打ち直しますか？
key-take-back = 打ち直す
opponent-guided = CPU（コーチ付き）
opponent-adaptive = CPU（レート連動）
about-guided = コーチが相手の狙いを知らせ、悪手は打ち直せます。レートは変わりません。
about-adaptive = 勝率が五分になるよう、対局ごとにレベルが決まります。
stakes-warning = レート戦（ヒントや待ったで対象外）
stakes-guided = コーチ付き（レート対象外）
no-longer-rated = この対局はレート対象外になりました

## Progress

command-progress = 学習の記録
command-next-step = 次のおすすめへ
command-its-chapter = このミスの章へ
command-its-puzzles = このミスの問題へ
key-next-step = おすすめへ
key-its-chapter = 章へ
key-its-puzzles = 問題へ
way-progress = 学習の記録
career-welcome = 初めてなら、講座で一から学べます。
career-rating = 対局レート：{ $rating }
career-no-rating = 対局レートはまだありません
career-puzzle-rating = 問題レート：{ $rating }
career-days = 連続{ $days }日
career-games = CPUとの対局数：{ $count }
career-levels = 勝ったレベル：{ $levels }
career-none = まだなし
career-course = 講座：練習 { $done }/{ $total }
career-puzzles = 問題：正解 { $done }/{ $total }、復習 { $due }
career-habits = 最近のミスの傾向
career-no-habits = よくするミスがここに表示されます。
career-no-graph = ここにグラフが出ます。
career-next = 次は：{ $step }
career-next-key = 次は { $key } キー
habit = { $kind }（{ $count }）
habit-five = 一手勝ちの見落とし
habit-block-four = 相手の一手勝ちの見落とし
habit-open-three = 自分の活三の見落とし
habit-block-three = 相手の活三の見落とし
habit-defend = 相手の必勝手順を許す
habit-missed = 勝ちの逃し：{ $theme }
step-resume = 対局の続きを打つ
step-guided = コーチ付きでレベル{ $level }と対局
step-even = レートに合った対局
step-repeat = { $count }問を復習
step-daily = 今日の一問
step-puzzles = 問題を解く
line-chapter = { $title }、練習 { $done }/{ $total }
line-chapter-done = { $title }、修了
line-ask-take = black か white を入力
line-ask-take-back = { $remark }打ち直しますか。yes か no を入力
line-ask-next-step = 次のおすすめは continue、戻るは close
line-ask-habit = { $habit }。章は open、ほかに puzzles、next、continue
line-rating-change = レートは { $change } です。
line-help-learning = 学習：course、puzzles、progress。
rating-guess = 約{ $rating }

## Games online

relay-public = n0（iroh.computer）の公開リレー
online-connecting = { $relay } を通して接続中...
online-through = オンライン（{ $relay } 経由）
reach-online = コードはどこからでも使えます（{ $relay } 経由）。
reach-network = 招待は同じネットワーク内で有効です。遠くの友達には host --online を使います。
reach-machine = 招待はこのマシン内でのみ有効です。
form-reach = 相手の場所
form-reach-network = 同じネットワーク
form-reach-online = どこでも（オンライン）
form-relay = リレー
about-reach = 同じネットワークなら、外部のサーバーには接続しません。
about-relay = 自前の iroh-relay の URL。空欄なら公開リレーを使います。
online-somebody = オンラインの誰か
online-bad-code = オンライン対局のコードは{ $due }桁ですが、これは{ $digits }桁です
online-bad-relay = 「{ $text }」はリレーではありません。https://relay.example のような URL か public を指定してください
online-not-built-in = このビルドはオンライン対局に対応していません。既定の機能でインストールしてください
online-refused = オンラインにできません：{ $cause }
online-no-relay = { $relay } に届きません。インターネット接続を確認するか、--relay で別のリレーを指定してください
online-no-game = { $relay } にこのコードの対局はありません。最初の6桁と --relay、ホストが待機中かを確認してください
online-locked = 間違ったコードが多すぎたため締め切られました。ホストに再起動を頼んでください
online-impostor = このコードで応答している相手はコードを証明できません。ホストに新しいコードを頼んでください
online-wrong-guess = 誰かが間違ったコードを試しました（残り{ $left }回）
online-last-guess = 間違ったコードが{ $most }回に達したため、新しい参加を締め切りました。新しいコードはホストし直すと出ます
rejected-locked = 間違ったコードが多すぎました
key-look-back = 一手戻る
key-look-on = 一手進む
key-to-live = 現在の局面へ
line-help-watching = back、next、start で棋譜をたどり、end で観戦に戻ります。終局後は say TEXT で発言できます。

## The book, preparation and pages

command-even-sets = Swap2 の互角な石の組を探す
command-grow-book = ここから定石データを育てる
command-grow-fifths = 五手目の上位10手で定石データを育てる
command-stop-growing = 定石データの育成を止める
command-hide-book = 定石データの評価を隠す
command-show-book = 定石データの評価を表示
command-details = 対局者・大会・日付・結果・ルール
command-offer-fifths = 提示された五手目を入力
command-compare-games = 自分の対局はどこで研究を外れた？
command-hand-out = 配布用のページや画像を書き出す
prompt-hand-out = ファイル (.html, .png, .svg):
prompt-detail = { $name }:
hand-out-no-format = 名前は .html、.png、.svg のどれかで終わる必要があります
details-title = 対局情報
detail-round = 回戦
detail-date = 日付
detail-result = 結果
change-details = 対局情報
change-decision = 選択
study-bad-date = 日付は 2026-03-14、2026-03、2026 のように書きます
study-bad-result = 結果は 1-0、0-1、draw のように書きます
study-bad-opening = この盤とルールで使える開局規定ではありません
study-no-opening = この手順は開局規定に従っていません。対局情報で設定します
study-fifths-due = 五手目は { $due } 個必要ですが、{ $given } 個です
study-no-departure = 最近の対局に、この研究をたどって外れたものはありません
departure-own = { $date } の対局では、あなたが { $number } 手目の { $point } で研究を外れました。
departure-other = { $date } の対局では、{ $side }が { $number } 手目の { $point } で研究を外れました。
decision-swap = { $side }が交替します。
decision-keep = { $side }は交替しません。
decision-two = 石を2つ加えます。
decision-ten = 五手目を10個提示します。
decision-declared = 五手目の題数: { $count }。
decision-offered = 提示された五手目: { $points }。
search-by-engine = { $engine } 深さ { $depth }
search-even-sets = 互角な組 深さ { $depth }
book-title = 定石データ
book-title-depth = 定石データ 深さ { $depth }
book-claim = { $value }（{ $engine } による）
book-nothing = この局面の手は定石データにありません
book-growing = 育成中、探索済み: { $count }
book-grown = 育成を止めました。探索した局面: { $count }
book-fully-grown = その局面は定石データで結論が出ました
book-damaged = 定石データのファイルが壊れています。そのまま残します
book-later = 定石データは新しい版のものです
book-failed = 定石データを使えません: { $cause }
practice-due = 今日の復習: { $count }
practice-due-notice = この研究で復習の時期が来た手: { $count }
practice-next-due = 次の復習: { $date }
practice-nothing-due = 復習の時期が来た手はありません。次の手順は追加の練習です。
practice-refuted = 定石データによると { $point } は負けです。もう一度どうぞ。
practice-ends-refuted = 研究ではここで { $point } ですが、定石データによると負けです。
practice-right-decision = 正解です。
practice-wrong-decision = 研究の選択は違います。
practice-and-now = 次は？
practice-offer = 五手目を提示してください: { $number } / { $count }。
practice-declare = 題数はいくつですか？数字を入力してください。
line-help-details = 対局情報: black、white、event、round、date、result、opening と文字列。keep、swap、ten、two、declare N、offer と点。
line-help-preparing = 準備: book、practise、compare（自分の対局と比較）、print FILE.html。
review-games-progress = 検討中: { $number } / { $count } 局
column-marked = 疑問手
column-last-mark = 最後の疑問手
column-moves = 手数
page-diagram = 第{ $number }図
page-variation-of = 第{ $number }図の変化
page-see-variation = { $moves } なら第{ $number }図
page-problem = { $number }. { $side }番
page-solution = 解答 { $number }
page-solutions = 解答
page-unsolved = 追い詰めは見つかりませんでした。
page-too-long = 1ページに入る図は { $count } 個までです
search-shortest = { $win }。これが最短です。
search-shortening = { $win }。より短い勝ちがあるかもしれません。
