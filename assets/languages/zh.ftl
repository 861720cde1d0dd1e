### Simplified Chinese. Model-written from en.ftl, and not reviewed by a native speaker.
###
### Glossary:
### four 冲四 (any four: 四), straight four 活四, open three 活三, closed three 眠三, five 五连,
### fork 双杀, forbidden move 禁手 (三三, 四四, 长连), win by fours VCF, win by threes VCT,
### swap 交换, offered fifth 打点, pass 停着, draw 和棋, undo 悔棋, review 复盘, line 路线,
### variation 变化, study 研究, puzzle 习题, code 口令. 手 counts both sides' moves, 步 the winner's.

language-name = 简体中文
languages-title = 语言
command-languages = 选择语言 (Language)
only-english = 其他语言需要 UTF-8 区域设置，且无法用 ASCII 显示
join-items = { $one }，{ $next }
join-clauses = { $one }；{ $next }
join-sentences = { $one }{ $next }
date = { $year }-{ $month }-{ $day } { $time }
date-without-year = { $month }-{ $day } { $time }
name-of-key =
    { $key ->
        [Up] 上
        [Down] 下
        [Left] 左
        [Right] 右
        [Space] 空格
       *[other] { $key }
    }
name-given =
    { $name ->
        [Host] 房主
        [Guest] 访客
        [Watcher] 观战者
       *[other] { $name }
    }
theme-name =
    { $theme ->
        [wood] 木纹
        [slate] 石板
        [paper] 纸张
        [terminal] 终端
       *[other] { $theme }
    }
opening-rule =
    { $id ->
        [yamaguchi] 山口
        [soosorv-8] 索索夫-8
        [taraguchi-10] 塔拉山口-10
       *[other] { $id }
    }
system-error =
    { $kind ->
        [NotFound] 找不到文件或文件夹
        [PermissionDenied] 没有权限
        [StorageFull] 磁盘已满
        [ReadOnlyFilesystem] 磁盘为只读
        [IsADirectory] 这是文件夹
        [NotADirectory] 这不是文件夹
        [AlreadyExists] 文件已存在
        [FileTooLarge] 文件过大
        [TimedOut] 等待超时
        [HostUnreachable] 无法访问主机
        [NetworkUnreachable] 网络不可用
        [AddrNotAvailable] 地址不可用
        [ConnectionReset] 连接被重置
       *[other] { $text }
    }

## The game

side-black = 黑棋
side-white = 白棋
side-x = X
side-o = O
ply-pass = 停着
foul-double-three = 三三
foul-double-four = 四四
foul-overline = 长连
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 连珠
rule-caro = Caro
rule-caro-exact = 严格 Caro
opening-free = 自由
game-gomoku = 五子棋
game-tic-tac-toe = 井字棋
game-renju = 连珠
game-caro = Caro
terms = { $size }x{ $size }，连 { $win } 子
terms-exact = { $size }x{ $size }，恰好连 { $win } 子
result-win = { $side }胜
result-draw = 和棋
outcome-line = { $result }（连成 { $win } 子）
outcome-board-full = { $result }（棋盘已满）
outcome-no-line-left = { $result }（双方都无法连成）
outcome-no-legal-move = { $result }（黑棋无处可下）
outcome-foul = { $result }（黑棋{ $foul }禁手）
outcome-time = { $result }（对方超时）
outcome-resignation = { $result }（对方认输）
outcome-agreement = { $result }（双方同意）

## The screens

command-up = 上
command-left = 左
command-down = 下
command-right = 右
command-left-edge = 移到最左边
command-right-edge = 移到最右边
command-top-edge = 移到最上边
command-bottom-edge = 移到最下边
command-place = 落子
command-accept = 打开
command-type-point = 输入坐标
command-undo = 悔棋
command-redo = 撤销悔棋
command-numbers = 显示手数
command-review = 复盘
command-new-game = 新对局
command-play-computer = 与电脑对弈
command-play-here = 双人对弈（可填名字）
command-host = 联网邀请好友
command-join = 联网加入好友对局
command-play-gomoku = 下五子棋
command-play-tic-tac-toe = 下井字棋
command-play-renju = 下连珠
command-rules = 本局规则
command-settings = 设置
command-themes = 选择主题
command-menu = 全部命令菜单
command-help = 帮助
command-back = 返回
command-quit = 退出
command-games = 已存对局
command-delete = 删除此局
command-go-to-game = 按编号转到对局
command-rematch = 再战
command-next-round = 下一局
command-place-x = 下 X
command-place-o = 下 O
command-resign = 认输
command-offer-draw = 提和
command-chat = 聊天
command-pause = 暂停
command-go-on = 继续
command-stronger = 挑战高一级
command-weaker = 降低一级
command-copy-invitation = 复制邀请
command-invite-watcher = 复制观战邀请
command-take-black = 执黑
command-take-white = 执白
command-add-two = 再摆两子
command-hint = 提示
command-threats = 显示威胁
command-analysis = 实时分析
command-step-back = 后退一手
command-step-forward = 前进一手
command-first-move = 回到开头
command-last-move = 跳到结尾
command-previous-variation = 上一个变化
command-next-variation = 下一个变化
command-go-to-move = 转到某手或某点
command-autoplay = 自动播放
command-play-on = 从此处续下
command-next-mark = 下一处失误
command-previous-mark = 上一处失误
command-retry = 从此处重试
command-puzzles = 习题
command-lesson = 教程
command-continue = 继续
command-next-exercise = 下一题
command-previous-exercise = 上一题
command-go-to-exercise = 转到题号或坐标
command-restart = 重新开始

key-accept = 接受
key-all-commands = 全部命令
key-another = 换题
key-auto = 自动
key-back = 返回
key-cancel = 取消
key-cell = 格子
key-change = 更改
key-chat = 聊天
key-choose = 选择
key-close = 关闭
key-continue = 继续
key-copy-invitation = 复制邀请
key-decline = 拒绝
key-delete = 删除
key-fold = 展开/收起
key-go-on = 继续
key-go-to = 转到编号
key-help = 帮助
key-hint = 提示
key-keep = 保存
key-save = 保存
key-discard = 丢弃
key-stay = 留下
key-restore = 恢复
key-later = 以后
key-replace = 覆盖
key-other-file = 其他文件
key-new-study = 新研究
key-leave = 离开
key-lesson = 教程
key-menu = 菜单
key-move = 移动
key-new = 新局
key-next = 下一题
key-next-mark = 下一失误
key-no = 否
key-numbers = 手数
key-ok = 确定
key-open = 打开
key-pause = 暂停
key-place = 落子
key-play-on = 续下
key-quit = 退出
key-redo = 恢复
key-rematch = 再战
key-next-round = 下一局
key-next-level = 高一级
key-retry = 重试
key-review = 复盘
key-run = 执行
key-scroll = 滚动
key-start = 开始
key-stop = 停止
key-try-again = 再试一次
key-undo = 悔棋
key-variation = 变化
key-yes = 是
arrow-keys = 方向键

menu-title = 菜单
menu-type = 输入以搜索
menu-no-match = 没有匹配的命令。
themes-title = 主题
stones-title = 棋子
stones-auto = 自动
stones-small = 小
stones-large = 大
stones-emoji = 表情符号
stones-advice = 用于小号文字棋盘。请选看起来最圆的一对。
stones-only-small = 在此主题或终端下只能使用小棋子。
help-title = 帮助
help-here = 当前画面
help-move = 移动光标
help-sides = 到左右边线
help-ends = 到上下边线
help-cursor = 光标（也可用鼠标）
help-everywhere = 通用
help-digits = 下在该格
help-interrupt = 立即退出
rules-stones = 双方轮流落子，先在横、竖或斜向连成 { $win } 子者胜。
rules-cells = 双方轮流占格，先在横、竖或斜向连成三个者胜。
rules-draw = 双方都连不成则为和棋。
rules-freestyle = 连得更长也算胜。
rules-standard = 连得更长不算胜。
rules-renju = 黑棋不得一子同时形成两个活三、两个四，或连成六子以上。
rules-caro = 两端都被对方堵住的五连不算胜。
rules-caro-exact = 连得更长或两端都被堵住的五连不算胜。
settings-title = 设置
settings-board = 棋盘显示
settings-picture = 尽量用图像
settings-text = 文字
settings-mouse = 鼠标
settings-on = 开
settings-off = 关
settings-first-game = 启动时的棋种
settings-first-opponent = 启动时的对手
settings-about = 更改会立即保存。按键等其他设置在文件中，请运行 gomoku config
ask-quit = 退出？
ask-quit-saved = 本局尚未结束。已保存，以后可以继续。
ask-quit-unsaved = 本局未保存。
ask-leave = 离开？
ask-resign = 认输？
ask-resign-text = 本局将判负。
ask-draw = 和棋？
ask-draw-text = 双方都同意和棋吗？
ask-delete = 删除？
ask-delete-text = 此局删除后无法恢复。
board-not-saved = 棋盘上的对局未保存。
prompt-point = 坐标：
prompt-point-or-number = 编号或坐标：
prompt-game-number = 对局编号：
prompt-chat = 说：
prompt-code = 房主显示的口令：
too-small = 窗口太小

form-new-game = 新对局
form-play-on = 从此处续下
form-connecting = 正在连接...
form-game = 棋种
form-custom = 自定义
form-more = 更多选项
form-size = 路数
form-win = 连子数
form-rule = 规则
form-opening = 开局
form-clock = 计时
form-none = 无
form-opponent = 对手
form-level = 等级
form-side = 你执
form-random = 随机
form-seed = 种子
form-listen = 监听地址
form-host = 主机
form-code = 口令
form-name = 你的名字
opponent-person = 本机双人
opponent-computer = 电脑
opponent-demo = 观看电脑对弈
opponent-host = 邀请好友
opponent-join = 加入好友对局
opponent-watch = 观看好友对局
about-game = 先连成 { $win } 子者胜。
about-tic-tac-toe = 横、竖或斜连成三个即胜。
about-renju = 黑棋有三三、四四、长连禁手。
about-more = 棋盘、规则、开局和计时。
about-size = 3 到 26 路。
about-win = 连成这么多子即胜。
about-freestyle = 达到或超过连子数即胜。
about-standard = 须恰好达到连子数，长连不胜。
about-caro = 两端都被堵住的五连不算胜。
about-caro-exact = 同 Caro，且长连不胜。
about-free = 黑棋可任意起手，对黑棋有利。
about-pro = 黑棋先下天元，第二子至少离开 3 路。
about-long-pro = 黑棋先下天元，第二子至少离开 4 路。
about-swap = 三手交换：一方摆三子，另一方选黑白。
about-swap2 = 同 swap，也可再摆两子，让对方选。
about-clock = 基本用时（分）和每手加秒。
about-opponent = 在本机下，或与好友联网对弈。
about-level = 0 级最弱，10 级全力以赴。
about-side = { $side }先行。
about-seed = 输入一个数字，可重现同一盘棋。
about-listen = 地址:端口，留空则监听所有地址。
about-host = 在线对局的数字，或邀请中的地址。
about-own-code = 留空则随机生成。
about-code = 照房主显示的输入。
about-name = 对方会看到。
about-names = 输入名字，也可留空。双方轮流先行。

level = { $number } 级（{ $name }）
level-0 = 瞌睡虫
level-1 = 顽童
level-2 = 入门
level-3 = 休闲
level-4 = 稳健
level-5 = 敏锐
level-6 = 机智
level-7 = 强手
level-8 = 高手
level-9 = 大师
level-10 = 冠军
name-you = 你
name-guest = 访客
name-computer = { $level } 级电脑
name-player = 玩家{ $number }
name-yours = { $name }（你）
score = 比分
draws = 和棋
cursor = 光标
last = 上一手
turn = 轮到{ $side }
turn-yours = 轮到{ $side }（你）
turn-paused = 轮到{ $side }（已暂停）
turn-thinking = 轮到{ $side }（思考中）
turn-of = 轮到{ $side }（{ $name }）
turn-propose = 请{ $name }摆{ $side }
turn-choose = 请{ $name }选择黑白
task-place-three = 摆三子，然后由对方选择黑白
task-place-two-more = 再摆两子，然后由对方选择黑白
task-choose-colour = 下一手是白棋
task-centre = 第一手须下在天元 { $centre }
task-away = 此子须离 { $centre } 至少 { $distance } 路
choice-take = 执{ $side }
choice-add-two = 再摆两子
chose-side = { $name }选择执{ $side }
chose-two-more = { $name }选择再摆两子
end-you-win = 你赢了！
end-wins = { $name }获胜
end-winner = { $name }获胜！
end-no-line-left = 双方都已无法连成 { $win } 子。
end-draw = 和棋
end-level = 挑战 { $level } 级
way-new-game = 人机对弈或联网
way-lesson = 学习教程
way-puzzles = 做习题
way-games = 已存对局
unfinished-game = 有一局尚未下完：按 { $key }，或运行 gomoku --resume
invitation = 邀请：{ $command }
link-connected = 已连接
link-waiting = 等待好友加入
link-lost-waiting = 已断线，等待中
link-lost-reconnecting = 已断线，正在重连
link-left = 对方已离开
link-watched = { $link }，{ $watchers } 人观战
offer-undo = 悔棋
offer-draw = 和棋
offer-rematch = 再战
offer-yours = 你已请求{ $offer }
offer-theirs = { $name }请求{ $offer }
chat-line = { $from }：{ $text }
moves-played = 棋谱：{ $moves }
verdict-with-line = { $result }：{ $line }
farewell-not-saved = 本局未保存。
farewell-host = 已保存。继续请运行：gomoku host --resume
farewell-guest = 已保存。重新加入即可继续。
farewell-resume = 已保存。继续请运行：gomoku --resume

list-place = { $number }/{ $count }
collection-title = 此文件中的对局
collection-game = 第 { $number } 局
saves-title = 已存对局
saves-none = 还没有保存过对局。
saves-damaged = 已损坏：{ $file }
saves-won = { $side }胜
saves-unfinished = 未下完
saves-two-people = 双人
saves-player = 玩家
saves-level = { $level } 级
saves-record = 你的战绩：胜-和-负
saves-tally = { $level } 级：{ $wins }-{ $draws }-{ $losses }
replay-title = { $game }回放
replay-move = 第 { $number }/{ $count } 手
replay-variation = 变化 { $number }/{ $count }
saves-details = { $game } { $terms }；{ $moves } 手；{ $black } 对 { $white }

copy-title-copied = 已复制
copy-title = 待复制的文字
copy-also-select = 也可以用鼠标选中这段文字。
copy-select = 请用鼠标选中这段文字，再用终端的复制功能复制。
kept-as = 已存为 { $path }
damaged-save = 文件已损坏，未作改动：{ $file }
needs-engine = 本局的对手是 { $name }：请再次指定 --vs-engine 以继续
no-such-exercise = 没有第 { $number } 题：题号为 1 到 { $last }
no-such-game = 没有第 { $number } 局：共 { $last } 局
no-such-move = 没有第 { $number } 手：共 { $last } 手
not-a-number = “{ $text }”不是数字
copy-of-network-game = 这是联网对局的副本，供两人在本机对弈
nothing-marked = 复盘未发现失误
review-cancelled = 复盘已取消
saving-works = 保存已恢复正常
after-network-game = 请等这盘联网对局结束
coach-is-off = 联网对局结束前不能使用教练
draw-needs-two = 只有双人对局才能提和
game-is-over-here = 此处对局已结束：请先后退
hints-after-opening = 开局结束后才有提示
marks-need-review = 复盘完成后才有标记
network-has-no-redo = 联网对局不能撤销悔棋
no-address = 缺少主机地址
no-board = 请先打开一局棋
no-code = 缺少口令
no-level = 与电脑下完一局后才能换等级
no-move-to-find = 现在没有要找的着法
no-move-to-redo = 没有可恢复的棋
no-move-to-review = 没有可复盘的棋
no-move-to-undo = 没有可悔的棋
no-variation = 此处没有变化
not-hosted = 本局不是在本机创建的
not-your-turn = 还没轮到你
other-marks-turn = 现在轮到{ $side }
only-over-network = 仅限联网对局
only-players-resign = 只有对局者才能认输
rematch-comes-later = 本局结束后才能再战
watchers-look-on = 观战者只能观看

## The coach

command-show-line = 逐手查看路线
command-move-back = 后退一手
command-move-on = 前进一手
command-all-marks = 也显示对手的失误
command-own-marks = 只显示我的失误
command-pick-puzzles = 选择题型和步数
key-step = 逐手
key-show-point = 显示落点
key-show-line = 显示路线
key-step-through = 逐手查看路线
key-see-why = 看原因
key-pick = 选题
key-theme = 题型
key-length = 步数
key-to-review = 返回复盘
no-line = 此处没有可查看的路线
hint-awaited = 正在寻找提示...
hint-idea = 思路：{ $text }
hint-given = 提示：{ $text }
line-place = 路线第 { $number }/{ $count } 手
gist-blocks = 挡
gist-defends = 防守
analysis-begun = 分析中...
analysis-title = 分析，深度 { $depth }
analysis-best = 最佳：{ $point }，{ $outlook }
threats-none = 没有威胁
threats-title = 威胁及防点
threat-of = { $side }：{ $threat }
threat-answered = { $threat }：{ $answers }
threat-unanswered = { $threat }：挡不住
review-progress = 复盘中：{ $done }/{ $count } 手
review-start = 每一手的胜率
review-drawn = 正确应对为和棋
review-chance = { $side }胜率：{ $percent }%
review-invitation = 你能找到更好的一手吗？
review-none = 复盘未发现失误。
review-none-own = 复盘未发现你的失误。对手的失误可从菜单查看。
drill-lesson = { $title } { $number }/{ $count }
drill-puzzle = 第 { $number }/{ $count } 题
drill-mistake = 失误 { $number }/{ $count }
drill-posing = 教练正在看局面...
drill-judging = { $side }正在想对策...
drill-done = 解出了。{ $verdict }
drill-checking = 检查中
drill-wrong = 再试一次
drill-undecided = 未能判定
drill-solved = 已解出
puzzle-kind = { $theme }，难度 { $rating }
puzzle-rating = 你的等级分：{ $rating }
puzzle-rating-changed = 你的等级分：{ $rating }（{ $change }）
puzzle-tally = 已解 { $solved }/{ $count }
puzzle-tally-with-this = 已解 { $solved }/{ $count }，含本题
picker-title = 习题及已解数量
picker-all = 全部题型
picker-length = 步数
picker-any = 不限
picker-moves = { $moves } 步

shape-row =
    { $stones ->
        [2] 二连
        [3] 三连
        [4] 冲四
       *[other] { $stones } 子棋形
    }
shape-rows =
    { $stones ->
        [2] 两个二连
        [3] 两个三连
       *[other] 两个 { $stones } 子棋形
    }
shape-closed =
    { $stones ->
        [2] 眠二
        [3] 眠三
        [4] 眠四
       *[other] 受阻的 { $stones } 子棋形
    }
shape-open =
    { $stones ->
        [1] 活一
        [2] 活二
        [3] 活三
        [4] 活四
       *[other] 两端畅通的 { $stones } 子棋形
    }
shape-double =
    { $stones ->
        [1] 双活一
        [2] 双二
        [3] 双活三
        [4] 双四
        [5] 双五
       *[other] 两个 { $stones } 子棋形
    }
shape-straight =
    { $stones ->
        [2] 活二
        [3] 活三
        [4] 活四
        [5] 活五
       *[other] 两端畅通的 { $stones } 连
    }
shape-line =
    { $stones ->
        [3] 三连
        [4] 四连
        [5] 五连
        [6] 六连
       *[other] { $stones } 连
    }
shape-two-in-a-row = 两子一线
shape-fork = 双杀
shape-forbidden-block = 黑棋因禁手而不能挡的冲四
shape-forbidden-block-at = 在 { $point } 冲四抓禁手
shape-pair = { $first }加{ $second }
shape-there = 在此形成{ $shape }
shape-at = 在 { $point } 形成{ $shape }
threat-four =
    { $stones ->
        [2] 两子一线
        [3] 三
        [4] 四
        [5] 五
       *[other] { $stones } 子棋形
    }
threat-open-three =
    { $stones ->
        [1] 活一
        [2] 活二
        [3] 活三
        [4] 活四
       *[other] 畅通的 { $stones } 子棋形
    }

move-best = 最佳着法
move-longest = 最顽强的防守
move-better = 更好的一手{ $point }
move-answer = { $side }的应手{ $point }
effect-wins = { $name }形成{ $shape }获胜。
effect-makes = { $name }形成{ $shape }。
effect-blocks = { $name }挡住{ $side }的{ $threat }。
effect-blocks-makes = { $name }挡住{ $side }的{ $threat }，同时形成{ $shape }。
effect-stops = { $name }阻止{ $side }{ $stopped }。
effect-stops-makes = { $name }形成{ $shape }，同时阻止{ $side }{ $stopped }。
effect-room =
    { $lines ->
        [0] { $name }不在任何畅通的线上。
       *[other] { $name }位于 { $lines } 条畅通的线上。
    }

standing-won = { $side } { $moves } 步取胜。
standing-lost = 已是败局：{ $side } { $moves } 步取胜。
standing-drawn = 双方应对正确则为和棋。
standing-chance = { $side }胜率约 { $percent }%。
line-blow = { $side }随后{ $shape }。
line-forced = 路线：{ $line }。
line-likely = 可能的后续：{ $line }。
outlook-won = { $side }已胜
outlook-win = { $side } { $moves } 步胜
outlook-draw = 和棋
outlook-chance = { $side } { $percent }%
verdict-win = 胜
verdict-draw = 和
verdict-loss = 负

mark-missed-win = 错失胜机
mark-losing-move = 败着
mark-mistake = 失误
fault-missed-win = { $point } 错过了靠{ $shape }的 { $moves } 步必胜。
fault-loses = { $point } 是败着。
fault-mistake = { $point } 是失误：{ $side }胜率从 { $from }% 降到 { $to }%。
fault-foul = { $point } 是黑棋的{ $foul }禁手，立即判负。
allows-shape =
    { $moves ->
        [1] { $side }因此可以{ $shape }。
       *[other] { $side }因此可以{ $shape }，{ $moves } 步取胜。
    }
allows-attack = { $side }因此可以从 { $start } 起攻，{ $shape }，{ $moves } 步取胜。
allows-draw = 这样就成了和棋。

theme-fours = VCF（连续冲四）
theme-threes = VCT（连续攻击）
theme-forbidden = 抓禁手胜
theme-fork = 双杀取胜
theme-defend = 防守
theme-missed = 你错过的胜机
task-win = { $side }先行，{ $moves } 步取胜。
task-missed = 这是你在对局中错过的胜机。{ $side }先行，{ $moves } 步取胜。
task-forbidden = { $side }先行，{ $moves } 步取胜。本题为连珠规则：黑棋不能用三三、四四或长连来挡。
task-defend = { $side }正受攻击，只有一手能守住。
task-hold = { $side }有一手可以不输。
task-best = { $side }没有必胜，需要一步好棋。
task-resist = { $side }已是败局，请找出最顽强的防守。
attempt-right = 正确。
attempt-goes-on = { $defender }防在 { $point }，{ $side }还需 { $left } 步。
attempt-no-win = { $point } 赢不了。
attempt-undecided = { $point } 未能算清，不算对也不算错。请找更明确的一手。
attempt-quicker-loss = { $point } 输得更快。
attempt-weak = { $point } 还不够好：{ $side }胜率只有 { $percent }%。

## Line mode
## What a person types stays as it is in every language: help, undo, yes, row and so on.

line-welcome = { $game }：{ $terms }。输入 help 查看命令。
line-welcome-aside = { $game }：{ $terms }。输入 stones 查看局面，help 查看命令。
line-to-play = 对弈：{ $command }
line-to-watch = 观战：{ $command }
line-connected = { $link }：{ $first } 对 { $second }
line-offer = { $offer }：请输入 yes 或 no
line-plays = { $name }下在 { $point }
line-plays-cell = { $name }下在 { $point }（第 { $cell } 格）
line-variations = 变化：{ $points }
line-reviewing = 正在复盘，共 { $count } 手。
line-reviewed =
    { $count ->
        [0] 复盘未发现失误。
        [1] 复盘标出了第 { $moves } 手。请输入更好的落点，或 hint。
       *[other] 复盘标出了第 { $moves } 手。请输入更好的落点或 hint，输入 mistake 看下一处。
    }
line-mistake = 实战中{ $side }下了 { $point }。{ $remark }

line-places = { $side }下 { $point }。
line-threatens = { $side }下 { $point }，{ $shape }。
line-passes = { $side }停着。
line-taken-back = 已悔棋：{ $points }。
line-goes-on = 对局继续。
line-rematch = 新的一局开始。
line-ask = { $prompt }：

line-ask-timed = { $turn }，剩余 { $time }
line-ask-cells = { $turn }（{ $cells }）
line-ask-colour = { $turn }（black 或 white）
line-ask-colour-or-add = { $turn }（black、white，或 add 再摆两子）
line-ask-draw = { $name }提和。{ $other }，请输入 yes 或 no
line-ask-discard = 编辑尚未保存。输入 save 保存，yes 丢弃并离开，no 留下
line-ask-recover = { $date } 的草稿中有未保存的编辑。输入 yes 恢复，no 以后再说，discard 丢弃
line-ask-overwrite = 输入 yes 覆盖，save 文件名 另存，no 取消
line-ask-elsewhere = 输入 yes 存为新研究，save 文件名 另存，no 取消
line-ask-unsaved = { $prompt }，未保存
line-ask-replay = 第 { $number }/{ $count } 手
line-ask-row = { $title }，{ $number }/{ $count }
line-ask-move = 请落子
line-ask-solved = 输入 next 或 quit
line-ask-retried = 输入 next、new 或 quit
line-ask-after-game = 输入 review、new 或 quit

line-help-point = 坐标，如 { $point }（a1 在左下角）
line-help-cell = 格子编号（1 在左上角）、行号和列号（2 3）
line-help-game = 请输入{ $moves }，或 undo、redo、hint、resign、board、help、quit。
line-help-network = 请输入{ $moves }，或 undo、draw、rematch、yes、no、resign、say 内容、board、help、quit。
line-help-replay = 请输入 next、back、start、end、variation、手数、坐标、hint、board、help 或 quit。
line-help-drill = 请输入坐标、undo、next、题号、hint、board、help 或 quit。
line-help-rows = 请输入 next、back、start、end、编号、board、help 或 quit。
line-help-open = 输入 open 打开刚才提到的一项。
line-help-queries = 用文字描述局面：last、moves、stones、threats、row { $row }、column { $column } 或 around { $point }。
line-help-more-game = 另外：draw 提和，review 找出失误，new 另开一局。
line-help-more-replay = 另外：review 找出失误，mistake 转到下一处，close 返回，new 开始对局。
line-help-more-drill = 另外：close 返回，new 开始对局。

line-unknown = “{ $text }”不是坐标或命令；请输入 help
line-not-a-cell = “{ $text }”不是格子：编号为 1 到 9
line-cell-outside = “{ $text }”在棋盘之外：行和列都是 1 到 3
line-cell-taken = 第 { $cell } 格已被占用
line-no-such-row = 请输入 row 和 1 到 { $last } 的数字
line-no-such-column = 请输入 column 和 a 到 { $last } 的字母
line-no-review-here = 只有对局才能复盘。此处可输入 hint 求助

line-no-move = 还没有落子。
line-empty-board = 棋盘是空的。
line-stones =
    { $count ->
        [0] { $side }没有棋子。
       *[other] { $side }有 { $count } 子：{ $points }。
    }
line-forbidden = 黑棋禁手点：{ $points }。
line-row = 第 { $row } 行：{ $stones }。
line-column = { $column } 列：{ $stones }。
line-no-stones = 空
line-run = { $side } { $points }
line-point-empty = { $point } 是空位。
line-point-taken = { $point } 是{ $side }。
line-along = { $name }：{ $stones }。
line-along-row = 横线
line-along-column = 竖线
line-along-rising = 右上斜线
line-along-falling = 右下斜线
line-nothing-near = 附近没有与它同线的棋子。
line-threat = { $side }的{ $kind }，位于 { $stones }
line-threat-answered = { $threat }。防点：{ $answers }。
line-threat-unanswered = { $threat }。一子挡不住，它可在以下任一点继续：{ $points }。

## What the rules refuse

side-black-within = 黑棋
side-white-within = 白棋
bad-move-outside = { $point } 在棋盘之外
bad-move-occupied = { $point } 已有棋子
bad-move-forbidden = { $point } 是黑棋的禁手：{ $foul }
bad-move-game-over = 对局已经结束
step-not-centre = 第一手须下在天元 { $centre }
step-too-near = 黑棋第二子须离 { $centre } 至少 { $distance } 路
step-must-choose = 请先选择黑白
step-no-such-choice = 现在不能这样选
bad-rules-size = 棋盘须为 3 到 26 路，不能是 { $size }
bad-rules-win = { $size } 路棋盘的连子数须为 3 到 { $size }，不能是 { $win }
bad-rules-needs-five = { $rule }规则的连子数须为 5，不能是 { $win }
bad-rules-unknown = 没有“{ $name }”规则（可用 freestyle、standard、renju、caro、caro-exact）
opening-unknown = 没有“{ $name }”开局规则（可用 free、pro、long-pro、swap、swap2、rif、yamaguchi、soosorv-8、taraguchi-10）
opening-board-too-small = { $opening } 开局需要至少 { $size } 路的棋盘
opening-win-too-short = swap2 开局的连子数至少为 4
not-a-point = “{ $text }”不是坐标（列字母加从 1 起的行号，如 b2）

## Files

at-line = 第 { $line } 行：{ $reason }
illegal-move = 第 { $number } 手（{ $point }）：{ $reason }
limit-mebibytes = 超过每个文件 { $most } MiB 的上限
limit-games = 超过每个文件 { $most } 局的上限
limit-nesting = 超过变化嵌套 { $most } 层的上限
limit-depth = 超过每条路线 { $most } 个节点的上限
limit-moves = 超过每局 { $most } 手的上限
limit-plain-text = 超过着法列表或 rec 文件 { $most } 字节的上限
limit-words = 超过着法列表 { $most } 个词的上限
limit-listed-games = 超过着法列表 { $most } 局的上限
limit-name = 超过属性名 { $most } 个字母的上限
file-no-game = 未找到对局：这不是 SGF、RenLib、psq、rec、rif、棋图，也不是“h8 i9”这样的着法列表
file-no-such-game = 没有第 { $number } 局：文件中共 { $count } 局
file-empty = 文件是空的
file-compressed = 这是压缩文件，请先解压
file-unread-moves = 对局中没有着法，但“{ $text }”像是放错位置的着法
file-rectangular = 棋盘是长方形（{ $width }x{ $height }）；只支持正方形棋盘
file-go-by-number = 这是围棋棋谱（{ $size }x{ $size }，GM[1]）；仍要读取请指定 --rule
file-go-by-komi = 这是围棋棋谱（{ $size }x{ $size }，有贴目）；仍要读取请指定 --rule
file-other-game = GM[{ $value }] 不是五子棋；仍要读取请指定 --rule
file-unopened-game = SGF 棋谱须以“(;”开头
file-unclosed-game = 棋谱不完整：缺少“)”
file-unclosed-value = 棋谱不完整：缺少“]”
file-swallowed-move = { $name } 在 { $lost }] 之前没有用“]”闭合
file-not-a-property = 此处应为 B[hh] 这样的 SGF 属性，而不是“{ $text }”
file-outside-node = { $name } 之前缺少“;”
file-two-moves = 一个节点中有两手棋：缺少“;”
file-moves-after-game = 结束棋谱的“)”之后还有着法
file-not-a-size = SZ[{ $value }] 不是棋盘大小
file-size-changed = SZ 改变了 { $size }x{ $size } 棋盘的大小
file-not-a-colour = PL[{ $value }] 不是黑方或白方
file-sgf-point = { $name }[{ $value }] 不是 { $size }x{ $size } 棋盘上的点
file-missing-header = 缺少 psq 文件头
file-damaged-header = 上方的 psq 文件头已损坏，应形如“Piskvorky 15x15, 11:11, 0”
file-numbers-without-header = 数字坐标的上方须有 psq 文件头（从 1 起算）或 rec 文件的两个名字（从 0 起算）
file-psq-move = “{ $text }”不是着法（x,y 或 x,y,毫秒）
file-outside-board = { $x },{ $y } 在 { $size }x{ $size } 棋盘之外
file-broken-xml = XML 有误：{ $cause }
file-unopened-element = 棋谱须以 <game> 开头
file-unclosed-element = 棋谱不完整：缺少 </game>
file-unknown-element = 这个 <game> 中没有找到着法：rif 写在 <move> 中，RenjuOffline 写在 <board> 中
file-uneven-row = 棋图的这一行有 { $points } 个点，中间一行却有 { $usual } 个
file-misnumbered-row = 这一行的编号与上一行不连续；棋图可能缺了一行
file-diagram-not-square = 棋图为 { $width }x{ $height }；局部棋图须标出字母和行号
file-unknown-sign = 无法识别棋图中的“{ $sign }”；请用 X 表示黑棋，O 表示白棋，. 表示空点
file-bad-set-up = 无法摆放棋子：{ $reason }
file-not-only-moves = 这是摆好的局面而不是着法；请作为文件打开
file-not-a-point = 第 { $number } 手：“{ $word }”不是 h8 这样的坐标
file-between-moves = 着法之间夹着“{ $text }”
file-after-result = 第 { $number } 手出现在结果之后
file-misnumbered = 第 { $number } 手被标为 { $given }
file-number-without-move = 序号 { $number } 后没有着法
file-wrong-colour = 第 { $number } 手应是{ $mover }，而不是{ $other }
file-uneven-colours = 双方无法轮流落子：黑棋有 { $black } 手，白棋有 { $white } 手
file-unclosed-bracket = 第 { $number } 手：括号“{ $bracket }”未闭合
file-white-column-first = 表格中白棋一列在前，但应黑棋先行
file-several-fifths = 第 5 手有多个点；请把未选用的打点放在括号里
file-ambiguous-dash = 两手之间的横线或斜线可能表示停着或备选；请写成“pass”，或将其删去
file-one-game-or-two = 这些着法可能是第二局；请在上方写“Game 2”，或删去空行
file-several-games = 这里有 { $count } 局的着法；请只给一局
file-link-without-moves = 未找到对局：链接 { $link } 不含着法；请粘贴棋谱文本
file-connect-six = [C6] 是六子棋，不是五子棋
assumed-size-overruled = 文件指定棋盘大小为 { $stated }，因此不采用 { $hint }
assumed-win-overruled = 文件指定连子数为 { $stated }，因此不采用 { $hint }
assumed-rule-overruled = 文件指定规则为{ $stated }，因此不采用{ $hint }
assumed-rule-inferred = 第 { $line } 行：按{ $usual }规则第 { $ended } 手已终局，但之后还有着法，因此按{ $rule }规则读取
assumed-unknown-rule = 无法识别规则“{ $name }”，改用{ $rule }；可用 --rule 另选
assumed-guessed-size = 未给出棋盘大小，推测为 { $size }x{ $size }；可用 --size 指定
assumed-guessed-turn = 未说明轮到谁，按棋子数定为轮到{ $side }
assumed-part-of-board = 棋图按 { $size }x{ $size } 棋盘的局部读取，其余为空
assumed-whole-board = 棋图按整个 { $size }x{ $size } 棋盘读取；局部棋图须标出字母和行号
assumed-other-coordinates = 棋图的坐标标法不同；按所画读取，左下角为 a1
assumed-labelled-points = 棋图中的 { $text } 按空点上的标签读取，不算棋子
assumed-crosses-are-black = 虽然 O 的棋子更多，仍把 X 读作黑棋
assumed-guessed-rule = 未给出规则，推测为{ $rule }；可用 --rule 指定
assumed-guessed-encoding = 推测文本编码为 { $name }；可用 --encoding 指定
assumed-undecoded = 部分字节不是有效的 { $name }；可用 --encoding 指定其他编码
assumed-unread-opening = 第 { $line } 行：{ $property } 可能含有开局着法，它们未摆上棋盘
assumed-illegal-last-move = 第 { $line } 行：第 { $number } 手（{ $x },{ $y }）落在已有棋子处或棋盘之外；此手不计，{ $mover }判负
assumed-misnamed-file = 文件名中的结果与对局不符，未予采用
assumed-read-as-title = 第 { $line } 行按标题而非着法读取：“{ $text }”
assumed-read-as-comment = 第 { $line } 行：“{ $text }”按注释而非着法读取
assumed-more-unplayed = 另有 { $count } 条同类说明
assumed-joined = 虽有空行，第 { $line } 行仍按同一局的后续读取
assumed-seats-swapped = 双方交换了黑白，因此名字和比分按座位读取
assumed-odd-sign = 第 { $line } 行：{ $word } 前虽有 { $signs }，仍按下一手读取
assumed-may-be-labels = 第 { $line } 行：“{ $text }”按着法而非编号或名字读取
assumed-unclear-result = 结果有两种读法，未予采用
no-home = 找不到主目录；请设置 GOMOKU_HOME
store-save = 对局未能保存：{ $cause }（{ $folder }）
store-no-save-folder = 对局未能保存：{ $cause }
store-passed-over = 无法继续 { $file }：{ $cause }
store-delete = 无法删除对局：{ $cause }
store-delete-study = 无法删除：{ $cause }
store-keep-study = 研究未能保存：{ $cause }
store-keep-setting = 无法保存设置：{ $cause }
store-read-progress = 无法读取你的进度：{ $cause }
store-keep-progress = 你的进度未能保存：{ $cause }
unread-line = 无法读取 { $file } 第 { $line } 行；其余仍然有效
unread-lines = 无法读取 { $file } 第 { $first } 行及另外 { $more } 行；其余仍然有效
load-too-large = 超过存档 1 MiB 的上限
load-not-a-save = 这不是 gomoku 保存的对局；可试试“gomoku open”
load-damaged-draft = 草稿已损坏
load-later-draft = 草稿版本为 { $version }，需要更新的 gomoku
load-draft-in-use = 另一个 gomoku 正在写入此草稿
load-later-version = 由较新的 gomoku 以格式版本 { $version } 保存；本程序读取版本 { $own }
load-no-player = 缺少对局者 { $property }
load-bad-value = { $property }[{ $value }] 无效
load-bad-time = 时间 [{ $value }] 无效
load-setup-in-opening = { $opening } 开局不能有预摆的棋子
load-not-played = 对局中途含有停着或预摆的棋子
load-step = 第 { $number } 步：{ $cause }
load-bad-codes = 无法读取存有口令的 .host 文件

## The network

offer-kind-undo = 悔棋
offer-kind-draw = 和棋
offer-kind-rematch = 再战
net-bad-address = “{ $text }”不是地址（例如 my-laptop、192.168.1.5:19019 或 [::1]:19019）
net-no-such-host = 找不到名为 { $name } 的主机
net-port-busy = 端口 { $port } 已被占用；请用 --listen ADDR:PORT 另选（0 为自动选择）
net-listen = 无法监听 { $address }：{ $cause }
net-same-codes = 对弈口令和观战口令不能相同
net-unfit-game = 本局无法联网进行：{ $cause }
net-refused = 连接被拒绝：{ $address } 上没有人创建对局
net-unreachable = 无法连接 { $address }：{ $cause }
net-wrong-code = 口令错误（对弈和观战各有口令）
net-other-version = 房主的协议版本为 { $version }，本程序为 { $own }；请更新较旧的一方
net-outdated-host = 房主的 gomoku 太旧，需要更新
net-seat-taken = 座位已有人（如果是你，请用原来的名字；换了地址请等一分钟）
net-full = 本局观战席已满
net-not-gomoku = 该地址上应答的不是 gomoku 主机
net-dismissed = 房主断开了连接：{ $cause }
net-link = 与房主的连接出错：{ $cause }
net-system = 无法初始化网络：{ $cause }
peer-closed = 连接已关闭
peer-silent = 对方未及时应答
peer-stalled = 对方不读取发去的数据
peer-oversized = 对方发来 { $size } 字节的帧，超过上限 { $most }
peer-foreign = 对方使用的不是 gomoku 协议
peer-tampered = 对方发来的数据在途中损坏或被改动
peer-malformed = 对方发来格式错误的消息
peer-unexpected = 对方发来不合时机的消息
peer-flood = 对方发来的消息过多
peer-out-of-turn = 对方未轮到就落子
peer-illegal = 对方违反规则：{ $cause }
net-restored = 已从访客的对局副本恢复：{ $steps }
net-game-replaced = 房主的对局与此处不同，已改用房主的
net-older-rules = 对方的旧版 gomoku 将此判为和棋，对方需要更新
net-dropped = 已断开 { $peer }：{ $cause }
net-dropped-watcher = 已断开观战者 { $peer }：{ $cause }
net-turned-away = 已拒绝 { $peer }：{ $cause }
rejected-code = 对方口令错误
rejected-version = 对方的协议版本不同
rejected-outdated = 对方的 gomoku 太旧，需要更新
rejected-seat = 座位已有人
rejected-full = 观战席已满
refused-not-over = 对局尚未结束
refused-nothing-to-undo = 你没有可悔的棋
refused-offer-open = { $offer }请求尚待答复
refused-no-offer = 没有待答复的请求
refused-empty-chat = 没有输入内容
refused-long-chat = 每条聊天最多 { $most } 个字符
refused-too-fast = 操作太快，请稍候
refused-not-connected = 尚未连接
offer-accepted = { $offer }请求已被接受
offer-declined = { $offer }请求被拒绝
offer-void = { $offer }请求已失效：局面已经变化
net-late = 你的落子晚了：局面已经变化
code-empty = 口令为空
code-too-long = 口令最多 { $most } 个字符
code-control = 口令不能含控制字符

## Outside engines

engine-none = 未用 --vs-engine 指定引擎
engine-bad-command = 引擎命令为空，或引号未闭合
engine-spawn = 无法启动 { $name }：{ $cause }
engine-win-length = { $name } 只能下连五，不能下连 { $win }
engine-crashed = { $name } 崩溃了
engine-crashed-with = { $name } 崩溃了（{ $status }）
engine-hung = { $name } 无响应：{ $seconds } 秒内没有应答
engine-flooded = { $name } 大量输出却不应答
engine-refused = { $name } 拒绝对弈：{ $cause }
engine-illegal = { $name } 的应答不合规则：{ $cause }
engine-not-a-point = “{ $text }”不是坐标（x,y）
engine-stopped = { $name } 已被停止

## Tournament openings

opening-name =
    { $code } { $code ->
        [D1] 寒星
        [D2] 溪月
        [D3] 疏星
        [D4] 花月
        [D5] 残月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 游星
        [I1] 长星
        [I2] 峡月
        [I3] 恒星
        [I4] 水月
        [I5] 流星
        [I6] 云月
        [I7] 浦月
        [I8] 岚月
        [I9] 银月
        [I10] 明星
        [I11] 斜月
        [I12] 名月
       *[I13] 彗星
    }

fifth = { $letter } { $point }
fifths = 打点：{ $fifths }
fifths-title = 五手打点
zone-square = 中央 { $side }x{ $side }（{ $from } 至 { $to }）
title-opening = { $game }：{ $name }
colours-open = 黑白可能交换
outcome-passes = { $result }（双方均停着）

command-swap = 交换黑白
command-keep-colour = 不交换
command-offer-ten = 五手十打
command-declare = 声明打点数
command-type-fifth = 输入打点字母
command-next-fifth = 下一个打点
command-previous-fifth = 上一个打点
command-pass = 停着
key-declare = 声明
key-declare-more = 更多打点
key-offer = 打点
key-select = 选定
key-fifth = 打点
key-letter = 字母
choice-keep = 仍执{ $side }
choice-swap = 换执{ $side }
choice-offer-ten = 五手十打
prompt-fifth-count = 打点数：
prompt-fifth-letter = 字母或坐标：

form-tournament = { $game }，{ $opening }
about-tournament-renju = 黑棋有三三、四四、长连禁手。采用比赛开局规则；其他规则见“更多选项”。
about-rif = 三手交换，五手两打：第 4 手后黑棋给出两个打点，由白棋选一个。
about-yamaguchi = 山口规则：同 rif，但由开局方声明打点数。
about-soosorv-8 = 索索夫-8：同 rif，但白棋下第 4 手时声明 1 到 8 个打点，黑棋可再次交换。
about-taraguchi-10 = 塔拉山口-10：前五手范围逐手扩大，每手后均可交换；黑棋也可选五手十打。
about-side-swaps = 黑棋先行。开局过程中可能交换黑白。

turn-swap = 请{ $name }交换或仍执{ $side }
turn-declare = 请{ $name }声明打点数
turn-offer = 请{ $name }给出打点 { $number }/{ $count }
turn-select = 请{ $name }选定打点

task-place-one-more = 再摆一子，然后由对方选择黑白
task-within = 第 { $number } 手须下在{ $square }内
task-choose = 下一手是{ $side }
task-swap-fifths =
    { $count ->
        [1] 黑棋将直接下第 5 手，无需打点
       *[other] 黑棋须给出 { $count } 个打点
    }
task-swap-or-ten = 接下来：下第 5 手后可再交换，或五手十打且不再交换
task-declare = 黑棋须给出的打点数，1 到 { $most }。对方可先交换
task-fourth =
    { $count ->
        [1] 第 4 手可任意落子；然后黑棋下第 5 手
       *[other] 第 4 手可任意落子；然后黑棋给出 { $count } 个打点
    }
task-fourth-declare = 第 4 手可任意落子；然后由你声明打点数
task-offer = 给出 { $count } 个互不对称的打点，由白棋选一个
task-select = 选定黑棋的第 5 手，然后由你下第 6 手
task-after-pass = 你若也停着，即为和棋
news-and-task = { $news }。{ $task }

chose-swap = { $name }换执{ $side }
chose-keep = { $name }仍执{ $side }
chose-ten = { $name }选择五手十打
chose-count = { $name }声明 { $count } 个打点
chose-offer = { $name }给出打点 { $fifth }
chose-fifth = { $name }选定 { $fifth }
chose-pass = { $name }停着

line-opening = 开局：{ $name }
line-ask-swap = { $turn }（swap 或 keep）
line-ask-swap-or-ten = { $turn }（swap、keep，或 ten 选五手十打）
line-ask-declare = { $turn }（1 到 { $most }）
line-ask-select = { $turn }（字母或坐标）
line-decision-taken-back = 已撤回上一个决定。
line-help-opening = 开局阶段请按提示输入：swap 或 keep、打点数，或打点的字母。
line-help-pass = 输入 pass 停着（放弃一手）。双方连续停着即为和棋。

opening-needs-renju = { $opening } 开局须使用连珠规则和 15 路棋盘
step-too-far = 此子须下在{ $square }内
step-must-declare = 现在须声明打点数，1 到 { $most }
step-must-offer = 须先给出打点
step-not-offered = { $point } 不是给出的打点
step-already-offered = { $point } 已是打点
step-symmetric = { $point } 与打点 { $letter }（{ $twin }）对称
step-pass-in-opening = 开局结束前不能停着
step-pass-too-early = 前三手不能停着
step-pass-outside-renju = 只有连珠可以停着
no-such-fifth = 打点的字母为 A 到 { $last }

refused-too-many-passes = 联网对局的停着次数已达上限

## The study board

command-study = 研究此局面
command-studies = 研究
command-delete-study = 删除此研究
command-next-fork = 下一个分支或注释
command-previous-fork = 上一个分支或注释
command-elsewhere = 别处的相同局面
command-find = 查找注释或标签
command-comment = 写注释
command-label = 给此点加标签
command-mark = 标记此点
command-grade = 标为好棋或坏棋
command-name-move = 给这手命名
command-study-rule = 更改研究的规则
command-add-pass = 添加停着
command-delete-move = 删除此手及后续
command-promote = 提升此变化
command-undo-edit = 撤销编辑
command-redo-edit = 重做编辑
command-save-study = 保存研究
command-save-as = 另存为其他文件
command-versions = 恢复早先的版本
command-discard-draft = 丢弃草稿
command-name-study = 命名研究
command-set-up = 摆局面
command-black-stones = 黑子
command-white-stones = 白子
command-other-to-move = 切换行棋方
command-remove-stone = 移除棋子
command-clear = 清空棋盘
command-rotate = 旋转研究
command-mirror = 翻转研究
command-shift = 平移研究
command-paste = 粘贴着法或链接
command-copy-moves = 复制为着法列表
command-analyse = 持续分析
command-win-by-fours = 求解：VCF
command-win-by-threes = 求解：VCT
command-defences = 求解：全部防点
command-even-move = 寻找平衡点
command-more-lines = 增加分析路线
command-fewer-lines = 减少分析路线
command-step-line = 逐手查看路线
command-add-line = 把这些着法加入棋谱
command-practise = 背谱练习
command-other-side = 练习另一方
command-reveal = 显示答案
command-next-line = 下条路线

key-add-line = 加入棋谱
key-add-or-remove = 添加/移除
key-analyse = 分析
key-comment = 注释
key-done = 完成
key-find = 查找
key-label = 标签
key-line = 路线
key-lines = 条数
key-mark = 标记
key-name = 命名
key-new-line = 换行
key-next-line = 下条路线
key-other-side = 换一方
key-practise = 练习
key-reveal = 答案
key-see-line = 看路线
key-set-up = 摆子
key-shift = 平移
key-solve = 求解
key-studies = 研究

line-help-study = 编辑：pass、delete、promote、revert、save；comment、find、name、paste 后接文字。
line-help-saving = 文件：save 文件名、versions、restore N；studies 列出打开的研究，study N 转到其一。
line-help-grades = 另有：grade 后接 !!、!、?、?? 或 none；title 后接这手的名称；rule 后接规则，如 renju。

prompt-label = 标签：
prompt-move-name = 这手的名称：
prompt-find = 查找：
prompt-study-name = 名称：
prompt-file = 文件：
prompt-moves = 着法或链接：

ask-overwrite = 覆盖文件？
ask-overwrite-text = 磁盘上的文件已被改动。把研究存入其中会丢失那些改动。
ask-unsaved = 不保存就离开？
ask-unsaved-text = 你的编辑尚未保存。
ask-unsaved-file = 你对 { $file } 的编辑尚未保存。
ask-recover = 恢复编辑？
ask-recover-text = { $date } 的草稿中有尚未存入此文件的编辑。
ask-elsewhere = 存到别处？
ask-delete-study-text = 此研究及其早先版本删除后无法恢复。
ask-delete-draft-text = 此草稿中的编辑删除后无法恢复。

studies-title = 研究
studies-new = 新建：{ $game } { $size }x{ $size }
studies-open = { $name }（已打开）
studies-unsaved = { $name }（未保存）
studies-replaced = { $name }（恢复前）
studies-draft = { $name }（草稿）
studies-none-open = 没有打开的研究
versions-title = 早先的版本
versions-row = { $date }，{ $bytes } 字节
versions-none = 还没有早先的版本
versions-status = 当前内容也会留作一个版本

study-new = { $game }研究
study-board = { $game } { $size }x{ $size }
study-saved = 已存
study-saving = 保存中
study-unsaved = 未保存
study-comment = 注释
study-blank = 按 { $place } 落子，按 { $set_up } 摆子。也可以粘贴着法列表或链接。每次编辑都会自动保存。
study-blank-file = 按 { $place } 落子，按 { $set_up } 摆子，按 { $save } 保存。
study-set-up = 摆子
study-set-up-brief = 1 黑子，2 白子，3 行棋方，4 旋转，5 翻转，6 平移，7 清空
study-elsewhere = 另有 { $count } 条路线同形（{ $key } 跳转）
study-elsewhere-moves = 别处已有（{ $key }）：{ $points }
grade-very-good = 妙手
grade-good = 好棋
grade-interesting = 有趣的一手
grade-doubtful = 疑问手
grade-bad = 坏棋
grade-very-bad = 大坏棋
study-elsewhere-comment = 来自别的路线：{ $text }
study-rule-guessed = 规则为推测（{ $key } 更改）
study-rule-set = 规则已改为{ $rule }
study-no-other-rule = 没有别的规则适用于此棋盘和主线
study-rule-unfit = { $rule }不适用于此棋盘
study-nothing-to-grade = 这里没有可评价的着法
study-misspelt = grade 后接 !!、!、?、?? 或 none；rule 后接 freestyle、standard、renju、caro 或 caro-exact

study-undone = 已撤销：{ $change }
study-redone = 已重做：{ $change }
change-moves = 添加着法
change-deletion = 删除着法
change-promotion = 提升变化
change-comment = 注释
change-label = 标签
change-mark = 标记
change-grade = 着法评价
change-move-name = 着法名称
change-rule = 规则
change-set-up = 摆子
change-transform = 移动整个研究
change-draft = 草稿中的编辑

study-deleted-moves = 已删除 { $count } 手
study-deleted-commented = 已删除 { $count } 手和 { $comments } 条注释
study-promoted = 此变化已成为该分支的首选
study-pasted = 已粘贴 { $count } 手
study-found = 找到：{ $number }/{ $count }
study-farewell = 研究已存为 { $path }
study-farewell-file-draft = 对 { $file } 的编辑未保存。再次打开时可从草稿恢复：{ $draft }
study-farewell-draft = 编辑未保存。可用 "gomoku study" 打开草稿：{ $draft }
study-farewell-unsaved = 研究最后的编辑未保存。
filing-not-saved = { $file } 未保存：{ $cause }
obstacle-changed = 磁盘上的文件已被改动
obstacle-loses = 将丢失{ $lost }
obstacle-format = 此格式只能读取
obstacle-unreadable = 将无法再次打开（{ $cause }）
obstacle-saved-game = 这是已保存的对局，保持原样
obstacle-taken = 已有文件 { $file }
filing-no-draft = 无法保存草稿：{ $cause }
filing-no-version = 已保存，但未能保留早先的版本：{ $cause }
filing-no-such-version = 没有这个版本；输入 versions 查看列表
filing-draft-discarded = 草稿已丢弃
filing-recovered = 已恢复草稿中的编辑
filing-restored = 已恢复早先的版本
filing-restored-unsaved = 这是早先的版本。保存后写回文件

study-bad-name = 名称不能为空、以点开头，或含有 / \ : * ? " < > |
study-breaks-main-line = 那样主线将无法成立：{ $cause }
study-is-main-line = 这已经是主线
study-no-moves = 没有着法
study-not-elsewhere = 其他路线中没有此局面
study-not-found = 没有注释或标签含“{ $text }”
study-nothing-to-delete = 此处没有可删除的着法
study-nothing-to-practise = 还没有可练习的着法
study-nothing-to-redo = 没有可重做的编辑
study-nothing-to-undo = 没有可撤销的编辑
study-off-the-board = 某条路线的棋子或标记会移出棋盘
study-other-size = 这些着法来自 { $size }x{ $size } 棋盘；请粘贴到新研究中

search-begun = 搜索中...
search-even = 平衡点，深度 { $depth }
search-fours = VCF
search-threes = VCT
search-defences = 防点
search-ended = { $title }：完成
search-line = { $point }：{ $outlook }
search-wins-in = 胜 { $moves }
search-loses-in = 负 { $moves }
search-no-fours = { $side }没有 VCF。
search-no-threes = { $side }没有 VCT。
search-unknown = 求解器无法判定。
search-no-threat = { $side }没有 VCT 的威胁。
search-threat =
    { $moves ->
        [1] { $side }下一手就能取胜。
       *[other] { $side }有 { $moves } 步取胜的威胁。
    }
search-holding = { $side }的防点：{ $points }
search-undecided = 尚未判定（?）：{ $count }
search-no-defence = { $side }防不住。

practice-title = 执{ $side }练习
practice-lines = 已掌握路线：{ $count }
practice-moves = 一次答对：{ $found }/{ $count }
practice-begun = 请下出你为{ $side }准备的着法。
practice-right = { $point } 正确。接下来呢？
practice-mirrored = { $point } 正确。研究中是与它对称的 { $own }。接下来呢？
practice-wrong = { $point } 不在你的研究中。再试一次。
practice-bad = 研究把 { $point } 标为坏棋或必败。再试一次。
practice-turned = { $point } 正确。研究中它在另一条路线，棋盘方向不同。接下来呢？
practice-revealed = 研究中的着法：{ $points }
practice-learned = 整条路线走完，一步没错。
practice-comes-again = 整条路线走完了，稍后还会再练。
practice-all-learned = { $side }的路线你已全部掌握。

## RenLib libraries

file-library-version = 此棋谱库为 RenLib { $major }.{ $minor } 版；最高支持 3.4 版
file-library-cut-short = 棋谱库不完整
file-library-point = 棋谱库已损坏：第 { $offset } 字节不是棋盘上的点
file-after-library = 棋谱库已损坏：棋谱树在第 { $offset } 字节结束，但文件还有内容
assumed-library-rule = 主线不符合连珠规则，因此按{ $rule }规则读取棋谱库
assumed-main-line-cut = 主线第 { $number } 手无法落子，因此保留为变化
assumed-library-ends-early = 棋谱库在还应有着法处结束，可能不完整
assumed-moves-in-one-node = 第 { $line } 行：一个节点中有多手棋，按书写顺序落子
assumed-resigning-move = 第 { $line } 行：{ $text } 按认输读取，而非着法
library-size = RenLib 棋谱库的棋盘为 15x15，而此棋盘为 { $size }x{ $size }
library-in-utf8 = 文本为 UTF-8，但 RenLib 按 Windows 代码页显示；可用 --lib-encoding 指定，如 gbk
library-cannot-spell = { $encoding } 无法表示全部文字；去掉 --lib-encoding 即可写为 UTF-8

## What a format cannot hold, as items of a list

dropped-setup = 摆子（这些棋子已转为开头的着法）
dropped-later-setup = 中途的各次摆子及其后的着法
dropped-from-pass = 第 { $number } 手的停着及其后全部着法
dropped-size = 棋盘大小（{ $size }）
dropped-numbers = 最后一次摆子之前的手数
dropped-win = 连子数（{ $win }）
dropped-rule = 规则（{ $rule }）
dropped-variations = 变化
dropped-comments = 注释
dropped-marks = 标签和标记
dropped-other-marks = 除刚落棋子上的叉号以外的标记
dropped-players = 对局者姓名
dropped-result = 记录的结果
dropped-title = 标题、赛事和日期
dropped-times = 用时
dropped-properties = 其他属性（{ $names }）
dropped-layout = 文件原有的排版和写法
dropped-encoding = { $name } 编码（新文字需要 UTF-8）
dropped-undecoded = 无法读作文字的字节
dropped-library-version = 棋谱库的版本（这些修改需要 RenLib 3.4）
dropped-code-page = 文字在 RenLib 中的正常显示（新文字为 UTF-8）
dropped-node-names = 着法的名称（将成为注释中的一行）
unwritable-format = 此类文件无法保存修改
unwritable-unreadable = 写入后将无法再打开，因此未写入：{ $reason }
show-player = { $side }：{ $name }
show-result = 记录的结果：{ $result }
won = { $side }胜
won-by-resignation = { $side }胜（对方认输）
won-on-time = { $side }胜（对方超时）
column-number = 手数
column-side = 执子
column-point = 落点
column-chance = 胜率

## gomoku convert

convert-no-format = { $path }：无法从名称判断格式；请加上 --to sgf、lib、psq、moves、html、svg 或 png
convert-not-to-terminal = 此格式不是文本，不能输出到终端；请指定文件
convert-cannot-draw = 无法绘制棋盘
convert-dropped = 已舍弃：{ $list }
convert-other-games = { $count } 局中除第一局外的全部（可用 --game 选择）
convert-broken-games = { $count } 局中无法读取的 { $broken } 局
convert-in-game = 第 { $number } 局：{ $remark }

## Pasted games

assumed-not-by-colour = 第 { $line } 行与随后的着法按同一列表读取；若每行各属一方，请在行首加上“Black:”和“White:”
assumed-indented = 第 { $line } 行虽有缩进，仍按对局的后续读取；变化请放在括号里

## The explorer: reading

limit-database = 超过数据库每个文件 { $most } MiB 的上限
explorer-progress = 正在读取：{ $percent }%（{ $count }）
explorer-broken-file = { $path }：{ $reason }
explorer-broken-game = { $path } 第 { $number } 局：{ $reason }
explorer-broken = 已略过 { $count } 个损坏的对局或文件；已读取 { $read } 局
explorer-doubts =
    { $count ->
        [1] { $path } 第 { $number } 局：{ $note }
       *[other] { $count } 局读取时附有说明，如 { $path } 第 { $number } 局：{ $note }
    }
explorer-all-broken = 没有可读取的对局
explorer-passed-over =
    { $count ->
        [1] { $path } 不是棋谱文件，已跳过
       *[other] 已跳过 { $count } 个其他类型的文件，如 { $path }
    }
explorer-changed = { $path } 在读取后已被改动
explorer-other-boards = 当前为 { $size }x{ $size } 棋盘，有 { $count } 局未计入；可用 --size 和 --win 另选
explorer-other-rules = 只统计{ $rule }的对局，有 { $count } 局未计入；可用 --rule 另选，all 为全部
explorer-rule-only = 仅{ $rule }，{ $count } 局未计入
explorer-copies = 有 { $count } 局与其他文件重复，只计一次，如 { $path }
explorer-filtered-out = { $count } 局中没有符合筛选条件的
explorer-bad-years = 请给出年份或范围，如 2019、2015-2019、2015- 或 -2019

## The explorer: the heads of columns and filters

explorer-move = 着法
explorer-games = 局数
explorer-black = 黑方
explorer-draw = 和棋
explorer-white = 白方
explorer-score = 得分
explorer-all = 总计
explorer-year = 年份
explorer-result = 结果
explorer-event = 赛事
explorer-file = 文件
explorer-number = 序号
explorer-player = 棋手
explorer-rule = 规则
explorer-path = 棋谱来源
explorer-own = 你的已存对局
explorer-left-out = 已略过

## The explorer on the study board

command-explore = 浏览棋谱数据库
command-list-games = 数据库的对局与筛选
key-explore = 查谱
key-games-and-filters = 对局、筛选
key-play-row = 落子
key-back-to-list = 返回列表
key-filter = 筛选
prompt-player = 棋手（不分黑白）：
prompt-event = 赛事：
prompt-black = 黑方姓名：
prompt-white = 白方姓名：
prompt-years = 年份，如 2015-2019：
prompt-rule = 规则，如 renju 或 taraguchi：
prompt-games-path = 棋谱文件或文件夹：
explorer-title = 数据库
explorer-board-title = { $game }数据库
explorer-found =
    { $count ->
        [0] 没有对局
       *[other] { $count } 局
    }
explorer-latest = 最近
explorer-filters = 筛选
explorer-filter = { $name }：{ $text }
explorer-place = 第 { $number }/{ $count } 局
explorer-broken-place = 已略过：{ $number }/{ $count }
explorer-tally = { $point }，{ $count } 局：黑胜 { $black }，白胜 { $white }，和 { $draw }
explorer-game-of-event = { $event }，{ $count } 手
explorer-game-of-file = { $file } 第 { $number } 局，{ $count } 手
explorer-no-games = 你还没有已存对局。要读取棋谱文件或文件夹，请按 { $key }，再按 7。
explorer-other-board = 所有对局用的都是别的棋盘。
explorer-new-position = 没有对局出现过此局面。
explorer-nothing-read = 没有可读取的对局：{ $reason }
explorer-not-opened = 无法打开对局：{ $reason }

## The course and the puzzles

chapter = 第 { $number } 章：{ $title }
drill-watching = 讲解
drill-chapter-done = 本章完成。
drill-choices = 候选点：{ $points }。
drill-daily = 每日一题 { $date }
key-next-stone = 下一手
key-show-point-for = 显示落点（等级分 -{ $points }）
puzzle-hint-cost = 看落点扣 { $points } 分
puzzle-is-back = 这是复习题
choose-among = 请从 { $points } 中选择
choose-a-stone = 请选一颗你要执的颜色的棋子
no-hint-here = 本题没有提示，选错会有讲解
task-take = 轮到{ $side }。你执哪一方？请选一颗该颜色的棋子。
task-opening-stone = 为{ $side }选一个落点。
attempt-slower = 这样也能赢，但较慢：需要 { $moves } 步，其实 { $best } 步就够。
attempt-worse-colour = { $side }形势较差。
attempt-too-strong = { $point } 太强了：{ $side }胜率会达到 { $percent }%。
theme-five = 连五
theme-block-four = 挡冲四
theme-open-three = 活三变活四
theme-block-three = 挡活三
theme-which-end = 挡哪一端
theme-double = 双重威胁
theme-quiet = 做棋
homework-untried = 未做
homework-unsolved = 做过，未解出
homework-at-once = 一次解出
homework-hinted = 看提示后解出
homework-retried = 走错后解出

## Oversights, and the guided game

mark-oversight = 漏看
fault-unblocked = { $point } 漏看了{ $side }的{ $threat }。
fault-overlooked-win = { $point } 漏看了 { $moves } 步即胜的走法。
guide-warning = 小心{ $side }的{ $threat }！防点：{ $points }。
guide-take-back = 要悔棋吗？
key-take-back = 悔棋
opponent-guided = 电脑（带教练）
opponent-adaptive = 电脑（匹配等级分）
about-guided = 教练会提醒威胁，并允许悔掉大错。不计等级分。
about-adaptive = 每局自动选级，让你胜负各半。
stakes-warning = 计等级分（提示或悔棋则不计）
stakes-guided = 带教练，不计等级分
no-longer-rated = 本局不再计等级分

## Progress

command-progress = 我的进度
command-next-step = 进行下一步
command-its-chapter = 学习相关章节
command-its-puzzles = 练习相关习题
key-next-step = 下一步
key-its-chapter = 章节
key-its-puzzles = 习题
way-progress = 我的进度
career-welcome = 第一次玩？教程从第一手教起。
career-rating = 对局等级分：{ $rating }
career-no-rating = 尚无对局等级分
career-puzzle-rating = 习题等级分：{ $rating }
career-days = 连续 { $days } 天
career-games = 人机对局：{ $count }
career-levels = 已战胜的级别：{ $levels }
career-none = 暂无
career-course = 教程：练习 { $done }/{ $total }
career-puzzles = 习题：已解 { $done }/{ $total }，待复习 { $due }
career-habits = 最近的失误类型
career-no-habits = 常犯的失误会列在这里。
career-no-graph = 这里将显示走势图。
career-next = 下一步：{ $step }
career-next-key = 下一步：按 { $key }
habit = { $kind }（{ $count }）
habit-five = 漏看一步即胜
habit-block-four = 漏看对方一步即胜
habit-open-three = 没有用上自己的活三
habit-block-three = 没有挡对方的活三
habit-defend = 让对方形成必胜
habit-missed = 错过胜机：{ $theme }
step-resume = 继续上次的对局
step-guided = 带教练挑战 { $level } 级
step-even = 下一局水平相当的棋
step-repeat = 复习 { $count } 道题
step-daily = 每日一题
step-puzzles = 做几道习题
line-chapter = { $title }，练习 { $done }/{ $total }
line-chapter-done = { $title }，已完成
line-ask-take = 输入 black 或 white
line-ask-take-back = { $remark }要悔棋吗？输入 yes 或 no
line-ask-next-step = 输入 continue 进行下一步，或 close
line-ask-habit = { $habit }。输入 open 学习章节，或 puzzles、next、continue
line-rating-change = 等级分变化：{ $change }。
line-help-learning = 学习：course、puzzles、progress。
rating-guess = 约 { $rating }

## Games online

relay-public = n0（iroh.computer）的公共中继
online-connecting = 正在通过 { $relay } 连接...
online-through = 在线，经由 { $relay }。
reach-online = 邀请码在任何地方都可用，经由 { $relay }。
reach-network = 邀请仅在本地网络有效。异地好友请用 host --online。
reach-machine = 邀请仅在本机有效。
form-reach = 好友位置
form-reach-network = 同一网络
form-reach-online = 任何地方（在线）
form-relay = 中继
about-reach = 在同一网络内不会连接外部服务器。
about-relay = 自建 iroh-relay 的 URL。留空则用公共中继。
online-somebody = 某位在线用户
online-bad-code = 在线对局的邀请码有 { $due } 位数字，这里是 { $digits } 位
online-bad-relay = “{ $text }”不是中继；请给出 https://relay.example 这样的 URL，或 public
online-not-built-in = 此版本不支持在线对局；请以默认功能安装
online-refused = 无法上线：{ $cause }
online-no-relay = 无法连接 { $relay }；请检查网络，或用 --relay 指定其他中继
online-no-game = { $relay } 上没有此邀请码的对局；请核对前六位数字和 --relay，并确认房主仍在等待
online-locked = 房主收到的错误邀请码过多；请房主重新开启
online-impostor = 当前应答方无法证明知道邀请码；请向房主索取新的邀请码
online-wrong-guess = 有人尝试了错误的邀请码（还剩 { $left } 次）
online-last-guess = 错误邀请码已达 { $most } 次，不再接受新的加入；重新开局可获得新邀请码
rejected-locked = 错误邀请码过多
key-look-back = 后退
key-look-on = 前进
key-to-live = 回到当前
line-help-watching = 输入 back、next 或 start 回看，end 回到当前；终局后可用 say TEXT 发言。

## The book, preparation and pages

command-even-sets = 为 Swap2 寻找均衡的棋子组合
command-grow-book = 从这里扩充开局库
command-grow-fifths = 为最好的十个第五手扩充开局库
command-stop-growing = 停止扩充开局库
command-hide-book = 隐藏开局库的评分
command-show-book = 显示开局库的评分
command-details = 棋手、赛事、日期、结果和规则
command-offer-fifths = 输入第五手打点
command-compare-games = 我的对局在哪里偏离了研究？
command-hand-out = 导出可分发的网页或图片
prompt-hand-out = 文件（.html、.png 或 .svg）：
prompt-detail = { $name }：
hand-out-no-format = 文件名必须以 .html、.png 或 .svg 结尾
details-title = 对局信息
detail-round = 轮次
detail-date = 日期
detail-result = 结果
change-details = 对局信息
change-decision = 决定
study-bad-date = 日期应形如 2026-03-14、2026-03 或 2026
study-bad-result = 结果应形如 1-0、0-1 或 draw
study-bad-opening = 这不是适用于此棋盘和规则的开局规则
study-no-opening = 此变化未遵循开局规则；可在对局信息中设置
study-fifths-due = 需要 { $due } 个打点，现在是 { $given } 个
study-no-departure = 最近的对局中没有沿此研究走又偏离的
departure-own = { $date } 的对局中，你在第 { $number } 手 { $point } 偏离了研究。
departure-other = { $date } 的对局中，{ $side }在第 { $number } 手 { $point } 偏离了研究。
decision-swap = { $side }交换。
decision-keep = { $side }不交换。
decision-two = 再加两子。
decision-ten = 将给出十个打点。
decision-declared = 声明打点数：{ $count }。
decision-offered = 打点：{ $points }。
search-by-engine = { $engine }，深度 { $depth }
search-even-sets = 均衡组合，深度 { $depth }
book-title = 开局库
book-title-depth = 开局库，深度 { $depth }
book-claim = { $value }（{ $engine } 的判断）
book-nothing = 开局库中没有此局面的着法
book-growing = 扩充中，已搜索：{ $count }
book-grown = 已停止扩充；已搜索局面：{ $count }
book-fully-grown = 开局库已对该局面得出结论
book-damaged = 开局库文件已损坏，保持原样
book-later = 开局库来自更新的版本
book-failed = 无法使用开局库：{ $cause }
practice-due = 今日待复习：{ $count }
practice-due-notice = 此研究中到期待复习的着法：{ $count }
practice-next-due = 下次复习：{ $date }
practice-nothing-due = 没有到期的内容。下一个变化是额外练习。
practice-refuted = 开局库发现 { $point } 必败。请再试。
practice-ends-refuted = 你的研究在此是 { $point }，但开局库发现它必败。
practice-right-decision = 正确。
practice-wrong-decision = 你的研究不是这样决定的。
practice-and-now = 接下来呢？
practice-offer = 请给出打点：{ $number } / { $count }。
practice-declare = 你声明几个打点？请输入数字。
line-help-details = 对局信息：black、white、event、round、date、result 或 opening 加文字；keep、swap、ten、two、declare N 和 offer 加点位。
line-help-preparing = 备战：book、practise、compare（与你的对局比较）和 print FILE.html。
review-games-progress = 正在复盘第 { $number } / { $count } 局
column-marked = 失误
column-last-mark = 最后一处
column-moves = 手数
page-diagram = 图 { $number }
page-variation-of = 图 { $number } 的变化
page-see-variation = 或 { $moves }：见图 { $number }
page-problem = { $number }. { $side }先
page-solution = 答案 { $number }
page-solutions = 答案
page-unsolved = 未找到连续进攻的胜法。
page-too-long = 一个网页最多容纳 { $count } 幅图
search-shortest = { $win }，这是最短的。
search-shortening = { $win }，可能还有更短的。
