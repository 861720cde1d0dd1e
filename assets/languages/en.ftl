### Every word of the full screen and of line mode. The syntax is Fluent's: https://projectfluent.org
### A message that begins with a small letter is a reason. It gets a capital where it stands alone.

## The language

# Its own name for itself, on one line.
language-name = English
languages-title = Language
command-languages = Choose a language
only-english = other languages need a UTF-8 locale, and cannot be drawn in ASCII

# What stands between the items of a list, between reasons, and between sentences.
join-items = { $one }, { $next }
join-clauses = { $one }; { $next }
join-sentences = { $one } { $next }
date = { $year }-{ $month }-{ $day } { $time }
date-without-year = { $month }-{ $day } { $time }

# These are given English, and a translation picks the cases that it has a word for.
name-of-key = { $key }
name-given = { $name }
theme-name = { $theme }
opening-rule = { $id }
system-error =
    { $kind ->
       *[other] { $text }
    }

## The game

side-black = Black
side-white = White
side-x = X
side-o = O
ply-pass = pass
foul-double-three = double three
foul-double-four = double four
foul-overline = overline
rule-freestyle = freestyle
rule-standard = standard
rule-renju = renju
rule-caro = caro
rule-caro-exact = caro-exact
opening-free = free
game-gomoku = Gomoku
game-tic-tac-toe = Tic-tac-toe
game-renju = Renju
game-caro = Caro
terms = { $size }x{ $size }, { $win } in a row
terms-exact = { $size }x{ $size }, exactly { $win } in a row
result-win = { $side } wins
result-draw = Draw
outcome-line = { $result } with { $win } in a row
outcome-board-full = { $result } (the board is full)
outcome-no-line-left = { $result } (no line can be completed)
outcome-no-legal-move = { $result } (black has no legal move)
outcome-foul = { $result } by black's { $foul }
outcome-time = { $result } on time
outcome-resignation = { $result } by resignation
outcome-agreement = { $result } by agreement

## The screens

# Commands, as the menu and the help name them.
command-up = Up
command-left = Left
command-down = Down
command-right = Right
command-left-edge = To the left edge
command-right-edge = To the right edge
command-top-edge = To the top edge
command-bottom-edge = To the bottom edge
command-place = Place a stone
command-accept = Open
command-type-point = Type a point
command-undo = Undo
command-redo = Redo
command-numbers = Show move numbers
command-review = Review the game
command-new-game = New game
command-play-computer = Play the computer
command-play-here = Two players, with names
command-host = Host a friend on the network
command-join = Join a friend on the network
command-play-gomoku = Play gomoku
command-play-tic-tac-toe = Play tic-tac-toe
command-play-renju = Play renju
command-rules = Rules of this game
command-settings = Settings
command-themes = Choose a theme
command-menu = Menu of all commands
command-help = Help
command-back = Go back
command-quit = Quit
command-games = Saved games
command-delete = Delete this game
command-go-to-game = Go to a game by number
command-rematch = Rematch
command-next-round = Next round
command-place-x = Place an X
command-place-o = Place an O
command-resign = Resign
command-offer-draw = Offer a draw
command-chat = Chat
command-pause = Pause
command-go-on = Go on
command-stronger = Play the next level
command-weaker = Play the previous level
command-copy-invitation = Copy the invitation
command-invite-watcher = Copy an invitation to watch
command-take-black = Take Black
command-take-white = Take White
command-add-two = Add two stones
command-hint = Hint
command-threats = Show threats
command-analysis = Live analysis
command-step-back = Step back
command-step-forward = Step forward
command-first-move = Go to the start
command-last-move = Go to the end
command-previous-variation = Previous variation
command-next-variation = Next variation
command-go-to-move = Go to a move or point
command-autoplay = Autoplay
command-play-on = Play on from here
command-next-mark = Next mistake
command-previous-mark = Previous mistake
command-retry = Retry from here
command-puzzles = Puzzles
command-lesson = Course
command-continue = Continue
command-next-exercise = Next one
command-previous-exercise = Previous one
command-go-to-exercise = Go to a number or point
command-restart = Start again

# The key bar. Each stands after the name of its key.
key-accept = accept
key-all-commands = all commands
key-another = another
key-auto = auto
key-back = back
key-cancel = cancel
key-cell = cell
key-change = change
key-chat = chat
key-choose = choose
key-close = close
key-continue = continue
key-copy-invitation = copy the invitation
key-decline = decline
key-delete = delete
key-fold = show or hide
key-go-on = go on
key-go-to = go to a number
key-help = help
key-hint = hint
key-keep = keep
key-save = save
key-discard = discard
key-stay = stay
key-restore = restore
key-later = later
key-replace = replace
key-other-file = other file
key-new-study = new study
key-leave = leave
key-lesson = course
key-menu = menu
key-move = move
key-new = new
key-next = next
key-next-mark = next mistake
key-no = no
key-numbers = numbers
key-ok = ok
key-open = open
key-pause = pause
key-place = place
key-play-on = play on
key-quit = quit
key-redo = redo
key-rematch = rematch
key-next-round = next round
key-next-level = next level
key-retry = retry
key-review = review
key-run = do it
key-scroll = scroll
key-start = start
key-stop = stop
key-try-again = try again
key-undo = undo
key-variation = variation
key-yes = yes
arrow-keys = Arrows

# Windows and prompts.
menu-title = Menu
menu-type = Type to search
menu-no-match = No command matches.
themes-title = Theme
stones-title = Stones
stones-auto = automatic
stones-small = small
stones-large = large
stones-emoji = emoji
stones-advice = For the small text board. Take a pair that looks round.
stones-only-small = With this theme or terminal, the stones stay small.
help-title = Help
help-here = Here
help-move = Move the cursor
help-sides = To the sides
help-ends = To the top, bottom
help-cursor = The cursor, or the mouse
help-everywhere = Everywhere
help-digits = Take that cell
help-interrupt = Quit at once
rules-stones = Take turns to place a stone, and be first to get { $win } in a row: across, down or diagonally.
rules-cells = Take turns to mark a cell, and be first to get three in a row: across, down or diagonally.
rules-draw = If neither can, it is a draw.
rules-freestyle = A longer row wins too.
rules-standard = A longer row does not win.
rules-renju = Black may not make two open threes, two fours or a row of six with one stone.
rules-caro = A five that the other side has closed at both ends does not win.
rules-caro-exact = A longer row does not win, nor does a five that is closed at both ends.
settings-title = Settings
settings-board = Board
settings-picture = Picture if possible
settings-text = Text
settings-mouse = Mouse
settings-on = On
settings-off = Off
settings-first-game = Game at the start
settings-first-opponent = Opponent at the start
settings-about = A change is kept at once. Keys and the rest are in a file: run gomoku config
ask-quit = Quit?
ask-quit-saved = This game is not finished. It is saved, and you can continue it.
ask-quit-unsaved = This game is not saved.
ask-leave = Leave?
ask-resign = Resign?
ask-resign-text = The game will be lost.
ask-draw = Draw?
ask-draw-text = Do both players agree to a draw?
ask-delete = Delete?
ask-delete-text = This game will be gone for good.
board-not-saved = The game on the board is not saved.
prompt-point = Point:
prompt-point-or-number = Number or point:
prompt-game-number = Game number:
prompt-chat = Say:
prompt-code = The code that the host shows:
too-small = Too small

# The new-game form.
form-new-game = New game
form-play-on = Play on from here
form-connecting = Connecting...
form-game = Game
form-custom = Your own
form-more = More options
form-size = Size
form-win = Win length
form-rule = Rule
form-opening = Opening
form-clock = Clock
form-none = none
form-opponent = Opponent
form-level = Level
form-side = Your side
form-random = random
form-seed = Seed
form-listen = Listen on
form-host = Host
form-code = Code
form-name = Your name
opponent-person = A person here
opponent-computer = The computer
opponent-demo = Watch the computer
opponent-host = Host a friend
opponent-join = Join a friend
opponent-watch = Watch friends
about-game = The first to get { $win } in a row wins.
about-tic-tac-toe = Three in a row wins, across, down or diagonally.
about-renju = Black may not make 3-3, 4-4 or six.
about-more = The board, the rule, the opening and the clock.
about-size = From 3 to 26.
about-win = So many stones in a row win.
about-freestyle = The win length or more wins.
about-standard = Only the exact win length wins.
about-caro = A five that is closed at both ends does not win.
about-caro-exact = As caro, and six does not win.
about-free = Black starts anywhere, which favours Black.
about-pro = Black plays the centre, then 3 points from it.
about-long-pro = Black plays the centre, then 4 points from it.
about-swap = One places three stones, the other picks a colour.
about-swap2 = As swap, or add two and hand the choice back.
about-clock = Minutes, and the seconds that each move earns.
about-opponent = Play here, or with a friend over the network.
about-level = Anyone can beat 0, and 10 is full strength.
about-side = { $side } moves first.
about-seed = Type a number to get the same game again.
about-listen = ADDR:PORT, or empty for every address.
about-host = The digits of an online game, or the address in the invitation.
about-own-code = Leave it empty for a random one.
about-code = Type it as the host shows it.
about-name = The other side sees it.
about-names = Type a name, or leave it empty. You take turns to start.

# The game being played.
level = { $number } ({ $name })
level-0 = Sleepy
level-1 = Playful
level-2 = Beginner
level-3 = Casual
level-4 = Steady
level-5 = Sharp
level-6 = Clever
level-7 = Strong
level-8 = Expert
level-9 = Master
level-10 = Champion
name-you = You
name-guest = Guest
name-computer = Computer level { $level }
name-player = Player { $number }
name-yours = { $name } (you)
score = score
draws = Draws
cursor = cursor
last = last
turn = { $side } to move
turn-yours = { $side } to move (you)
turn-paused = { $side } to move (paused)
turn-thinking = { $side } to move (thinking)
turn-of = { $side } to move ({ $name })
turn-propose = { $name } to place { $side }
turn-choose = { $name } to choose a colour
task-place-three = Place three stones; the other player then chooses a colour
task-place-two-more = Place two more stones; the other player then chooses a colour
task-choose-colour = White moves next
task-centre = The first stone goes to the centre, { $centre }
task-away = This stone must be { $distance } or more points from { $centre }
choice-take = take { $side }
choice-add-two = add two stones
chose-side = { $name } took { $side }
chose-two-more = { $name } chose to add two stones
end-you-win = You win!
end-wins = { $name } wins
end-winner = { $name } wins!
end-no-line-left = Neither side can still get { $win } in a row.
end-draw = It is a draw
end-level = Play level { $level }
way-new-game = play the computer or host
way-lesson = the course
way-puzzles = solve puzzles
way-games = your saved games
unfinished-game = You have an unfinished game: press { $key }, or run gomoku --resume
invitation = Invitation: { $command }
link-connected = Connected
link-waiting = Waiting for a friend to join
link-lost-waiting = Link lost, waiting
link-lost-reconnecting = Link lost, reconnecting
link-left = The other side has left
link-watched = { $link }, { $watchers } watching
offer-undo = to undo
offer-draw = a draw
offer-rematch = a rematch
offer-yours = You offered { $offer }
offer-theirs = { $name } offers { $offer }
chat-line = { $from }: { $text }
moves-played = Moves: { $moves }
verdict-with-line = { $result }: { $line }
farewell-not-saved = This game is not saved.
farewell-host = Saved. Continue with: gomoku host --resume
farewell-guest = Saved. Join again to continue.
farewell-resume = Saved. Continue with: gomoku --resume

# Lists and the replay.
list-place = { $number } of { $count }
collection-title = Games in this file
collection-game = Game { $number }
saves-title = Saved games
saves-none = No game has been saved yet.
saves-damaged = damaged: { $file }
saves-won = { $side } wins
saves-unfinished = unfinished
saves-two-people = 2 people
saves-player = Player
saves-level = level { $level }
saves-record = Your record: won-drawn-lost
saves-tally = Level { $level }: { $wins }-{ $draws }-{ $losses }
replay-title = { $game } replay
replay-move = move { $number } of { $count }
replay-variation = Variation { $number } of { $count }
saves-details = { $game } { $terms }; { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }; { $black } v { $white }

# Notices.
copy-title-copied = Copied
copy-title = To copy
copy-also-select = You can also select the text with the mouse.
copy-select = Select the text with the mouse, and copy it as usual in this terminal.
kept-as = Saved as { $path }
damaged-save = damaged, and left as it is: { $file }
needs-engine = this game is against { $name }: give --vs-engine again to resume it
no-such-exercise = there is no number { $number }: they run from 1 to { $last }
no-such-game = there is no game { $number }: the last is { $last }
no-such-move = there is no move { $number }: the last is { $last }
not-a-number = "{ $text }" is not a number
copy-of-network-game = This is a copy of a network game, for two at this keyboard
nothing-marked = The review found nothing to mark
review-cancelled = The review was cancelled
saving-works = Saving works again
after-network-game = that waits until this network game is over
coach-is-off = the coach is off until this network game is over
draw-needs-two = only two people can agree a draw
game-is-over-here = the game is over here: step back first
hints-after-opening = hints begin after the opening
marks-need-review = marks come with a finished review
network-has-no-redo = a network game has no redo
no-address = the host's address is missing
no-board = open a game first
no-code = the code is missing
no-level = another level is offered after a game against the computer
no-move-to-find = there is no move to find now
no-move-to-redo = there is no move to redo
no-move-to-review = there is no move to review
no-move-to-undo = there is no move to undo
no-variation = there is no variation here
not-hosted = this game was not hosted here
not-your-turn = it is not your turn
other-marks-turn = it is { $side }'s turn
only-over-network = that is for games over the network
only-players-resign = only a player can resign
rematch-comes-later = a rematch comes after the end of this game
watchers-look-on = a watcher can only look on

## The coach

command-show-line = Step through the line
command-move-back = One move back
command-move-on = One move on
command-all-marks = Show the opponent's mistakes too
command-own-marks = Show only my mistakes
command-pick-puzzles = Pick a kind and length
key-step = step
key-show-point = shows the point
key-show-line = shows the line
key-step-through = steps through the line
key-see-why = see why
key-pick = pick
key-theme = kind
key-length = length
key-to-review = back to the review
no-line = there is no line to step through here
hint-awaited = Looking for a hint...
hint-idea = Idea: { $text }
hint-given = Hint: { $text }
line-place = Stone { $number } of { $count } in the line
gist-blocks = a block
gist-defends = a defence
analysis-begun = Analysing...
analysis-title = Analysis, depth { $depth }
analysis-best = Best: { $point }, { $outlook }
threats-none = No threats
threats-title = Threats, and their answers
threat-of = { $side }: { $threat }
threat-answered = { $threat }: { $answers }
threat-unanswered = { $threat }: no answer
review-progress = Reviewing: { $done } of { $count } moves
review-start = The win chance, move by move
review-drawn = Best play draws
review-chance = { $side }'s win chance: { $percent }%
review-invitation = Can you place a better stone?
review-none = The review found no mistake.
review-none-own = The review found no mistake of yours. The menu has your opponent's.
drill-lesson = { $title }, { $number } of { $count }
drill-puzzle = Puzzle { $number } of { $count }
drill-mistake = Mistake { $number } of { $count }
drill-posing = The coach is looking at the position...
drill-judging = { $side } looks for an answer...
drill-done = Solved. { $verdict }
drill-checking = Checking
drill-wrong = Try again
drill-undecided = Undecided
drill-solved = Solved
puzzle-kind = { $theme }, rated { $rating }
puzzle-rating = Your rating is { $rating }
puzzle-rating-changed = Your rating is { $rating } ({ $change })
puzzle-tally = { $solved } solved of { $count }
puzzle-tally-with-this = { $solved } solved of { $count }, this one too
picker-title = Puzzles, and how many are solved
picker-all = All kinds
picker-length = Length
picker-any = any
picker-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }

# Shapes go by their stones, which depend on the win length. They fill the $shape of a sentence.
shape-row =
    { $stones ->
        [2] a two
        [3] a three
        [4] a four
        [5] a five
       *[other] a row of { $stones }
    }
shape-rows =
    { $stones ->
        [2] two rows of two
        [3] two rows of three
       *[other] two rows of { $stones }
    }
shape-closed =
    { $stones ->
        [2] a closed two
        [3] a closed three
        [4] a closed four
       *[other] a closed row of { $stones }
    }
shape-open =
    { $stones ->
        [1] an open one
        [2] an open two
        [3] an open three
        [4] an open four
       *[other] an open row of { $stones }
    }
shape-double =
    { $stones ->
        [1] a double one
        [2] a double two
        [3] a double three
        [4] a double four
        [5] a double five
       *[other] two rows of { $stones } at once
    }
shape-straight =
    { $stones ->
        [2] a straight two
        [3] a straight three
        [4] a straight four
        [5] a straight five
       *[other] a straight row of { $stones }
    }
shape-line =
    { $stones ->
        [3] three in a row
        [4] four in a row
        [5] five in a row
        [6] six in a row
       *[other] { $stones } in a row
    }
shape-two-in-a-row = two in a row
shape-fork = a fork
shape-forbidden-block = a four that Black is forbidden to block
shape-forbidden-block-at = a four at { $point } that Black is forbidden to block
shape-pair = { $first } and { $second }
shape-there = { $shape } there
shape-at = { $shape } at { $point }
threat-four =
    { $stones ->
        [2] two in a row
        [3] three
        [4] four
        [5] five
       *[other] row of { $stones }
    }
threat-open-three =
    { $stones ->
        [1] open one
        [2] open two
        [3] open three
        [4] open four
       *[other] open row of { $stones }
    }

# What a move does. $name is a point, or one of the four names below.
move-best = The best move
move-longest = The longest defence
move-better = The better move { $point }
move-answer = { $side }'s answer { $point }
effect-wins = { $name } makes { $shape } and wins.
effect-makes = { $name } makes { $shape }.
effect-blocks = { $name } blocks { $side }'s { $threat }.
effect-blocks-makes = { $name } blocks { $side }'s { $threat } and makes { $shape }.
effect-stops = { $name } stops { $side } from making { $stopped }.
effect-stops-makes = { $name } makes { $shape }, and stops { $side } from making { $stopped }.
effect-room =
    { $lines ->
        [0] { $name } lies on no open line.
        [one] { $name } lies on one open line.
       *[other] { $name } lies on { $lines } open lines.
    }

# Moves are always the winner's own.
standing-won =
    { $moves ->
        [one] { $side } wins in 1 move.
       *[other] { $side } wins in { $moves } moves.
    }
standing-lost =
    { $moves ->
        [one] The position is lost: { $side } wins in 1 move.
       *[other] The position is lost: { $side } wins in { $moves } moves.
    }
standing-drawn = With best play the game is a draw.
standing-chance = { $side }'s chance is about { $percent }%.
line-blow = { $side } goes on to make { $shape }.
line-forced = The line is { $line }.
line-likely = Play may go { $line }.
outlook-won = { $side } has won
outlook-win =
    { $moves ->
        [one] { $side } wins in 1 move
       *[other] { $side } wins in { $moves } moves
    }
outlook-draw = a draw
outlook-chance = { $percent }% for { $side }
verdict-win = win
verdict-draw = draw
verdict-loss = loss

# The review. "It" is the move that was played.
mark-missed-win = missed win
mark-losing-move = losing move
mark-mistake = mistake
fault-missed-win =
    { $moves ->
        [one] { $point } misses a forced win in 1 move, with { $shape }.
       *[other] { $point } misses a forced win in { $moves } moves, with { $shape }.
    }
fault-loses = { $point } loses.
fault-mistake = { $point } is a mistake: { $side }'s chance falls from { $from }% to { $to }%.
fault-foul = { $point } loses at once, because Black may not make this { $foul }.
allows-shape =
    { $moves ->
        [one] It lets { $side } make { $shape }.
       *[other] It lets { $side } make { $shape } and win in { $moves } moves.
    }
allows-attack = It lets { $side } start at { $start }, make { $shape } and win in { $moves } moves.
allows-draw = The game is then a draw.

# Puzzles
theme-fours = Win by fours
theme-threes = Win by threes
theme-forbidden = Win by a forbidden point
theme-fork = Win by a fork
theme-defend = Defend
theme-missed = Wins that you missed
task-win =
    { $moves ->
        [one] { $side } plays and wins in 1 move.
       *[other] { $side } plays and wins in { $moves } moves.
    }
task-missed =
    { $moves ->
        [one] You missed this win in a game. { $side } plays and wins in 1 move.
       *[other] You missed this win in a game. { $side } plays and wins in { $moves } moves.
    }
task-forbidden = { $side } plays and wins in { $moves } moves. This is renju: Black may not block with a double three, a double four or an overline.
task-defend = { $side } is under attack, and only one move holds.
task-hold = { $side } has a move that does not lose.
task-best = { $side } has no forced win, and needs a strong move.
task-resist = { $side } is lost, and looks for the longest defence.
attempt-right = That is right.
attempt-goes-on =
    { $left ->
        [one] { $defender } defends at { $point }, and { $side } needs 1 move more.
       *[other] { $defender } defends at { $point }, and { $side } needs { $left } moves more.
    }
attempt-no-win = { $point } does not win.
attempt-undecided = The proof could not decide { $point }, so it counts neither way. Look for a clearer move.
attempt-quicker-loss = { $point } loses sooner.
attempt-weak = { $point } is not enough: it leaves { $side } a chance of { $percent }%.

## Line mode
## What a person types stays as it is in every language: help, undo, yes, row and so on.

line-welcome = { $game }: { $terms }. Type help for the commands.
line-welcome-aside = { $game }: { $terms }. Type stones for the position, or help for the commands.
line-to-play = To play:  { $command }
line-to-watch = To watch: { $command }
line-connected = { $link }: { $first } v { $second }
line-offer = { $offer }: type yes or no
line-plays = { $name } plays { $point }
line-plays-cell = { $name } plays { $point } (cell { $cell })
line-variations = Variations: { $points }
line-reviewing =
    { $count ->
        [one] Reviewing 1 move.
       *[other] Reviewing { $count } moves.
    }
line-reviewed =
    { $count ->
        [0] The review has no mistake to show.
        [one] The review marks move { $moves }. Type a better point, or hint.
       *[other] The review marks moves { $moves }. Type a better point, hint, or mistake for the next.
    }
line-mistake = In the game, { $side } went on with { $point }. { $remark }

# By ear. Two moves and a prompt must stay under 25 words.
line-places = { $side } plays { $point }.
line-threatens = { $side } plays { $point }, { $shape }.
line-passes = { $side } passes.
line-taken-back = Taken back: { $points }.
line-goes-on = The game goes on.
line-rematch = A new game begins.

# Prompts. Each of the others fills the first.
line-ask = { $prompt }:
line-ask-timed = { $turn }, { $time } left
line-ask-cells = { $turn } ({ $cells })
line-ask-colour = { $turn } (black or white)
line-ask-colour-or-add = { $turn } (black, white, or add for two more stones)
line-ask-draw = { $name } offers a draw. { $other }, type yes or no
line-ask-discard = Your edits are not saved. Type save, yes to leave without them, or no
line-ask-recover = A draft of { $date } has unsaved edits. Type yes to restore them, no for later, or discard
line-ask-overwrite = Type yes to replace it, save FILE for another file, or no
line-ask-elsewhere = Type yes to save it as a new study, save FILE for another file, or no
line-ask-unsaved = { $prompt }, unsaved
line-ask-replay = Move { $number } of { $count }
line-ask-row = { $title }, { $number } of { $count }
line-ask-move = Your move
line-ask-solved = Type next or quit
line-ask-retried = Type next, new or quit
line-ask-after-game = Type review, new or quit

line-help-point = a point such as { $point } (a1 is the bottom left)
line-help-cell = a cell's number (1 is the top left), its row and column (2 3)
line-help-game = Type { $moves }, or undo, redo, hint, resign, board, help or quit.
line-help-network = Type { $moves }, or undo, draw, rematch, yes, no, resign, say TEXT, board, help or quit.
line-help-replay = Type next, back, start, end, variation, a move number, a point, hint, board, help or quit.
line-help-drill = Type a point, undo, next, a puzzle's number, hint, board, help or quit.
line-help-rows = Type next, back, start, end, a number, board, help or quit.
line-help-open = Type open for the one that was named last.
line-help-queries = For the position in words: last, moves, stones, threats, row { $row }, column { $column } or around { $point }.
line-help-more-game = Also: draw offers a draw, review finds the mistakes, and new begins another game.
line-help-more-replay = Also: review finds the mistakes, mistake goes to the next, close goes back, and new begins a game.
line-help-more-drill = Also: close goes back, and new begins a game.

line-unknown = "{ $text }" is not a point or a command; type help
line-not-a-cell = "{ $text }" is not a cell: they are numbered 1 to 9
line-cell-outside = "{ $text }" is outside the board: rows and columns are 1 to 3
line-cell-taken = Cell { $cell } is already taken
line-no-such-row = Type row and a number from 1 to { $last }
line-no-such-column = Type column and a letter from a to { $last }
line-no-review-here = Only a game has a review. Type hint for help here

# Answers about the position.
line-no-move = No move has been played.
line-empty-board = The board is empty.
line-stones =
    { $count ->
        [0] { $side } has no stone.
        [one] { $side } has 1 stone: { $points }.
       *[other] { $side } has { $count } stones: { $points }.
    }
line-forbidden = Forbidden to Black: { $points }.
line-row = Row { $row }: { $stones }.
line-column = Column { $column }: { $stones }.
line-no-stones = empty
line-run = { $side } { $points }
line-point-empty = { $point } is empty.
line-point-taken = { $point } is { $side }'s.
line-along = { $name }: { $stones }.
line-along-row = Row
line-along-column = Column
line-along-rising = Rising diagonal
line-along-falling = Falling diagonal
line-nothing-near = No stone is in line with it nearby.
line-threat = { $side }'s { $kind } at { $stones }
line-threat-answered = { $threat }. The blocks: { $answers }.
line-threat-unanswered = { $threat }. No one stone blocks it, and it goes on at any of: { $points }.

## What the rules refuse

# A side within a reason.
side-black-within = black
side-white-within = white
bad-move-outside = { $point } is outside the board
bad-move-occupied = { $point } is already taken
bad-move-forbidden = { $point } is forbidden to black: { $foul }
bad-move-game-over = the game is already over
step-not-centre = the first stone goes to the centre, { $centre }
step-too-near = black's second stone must be { $distance } or more points from { $centre }
step-must-choose = a colour must be chosen first
step-no-such-choice = that choice is not open now
bad-rules-size = the board size must be 3 to 26, not { $size }
bad-rules-win = the win length must be 3 to { $size } on a board of size { $size }, not { $win }
bad-rules-needs-five = { $rule } needs a win length of 5, not { $win }
bad-rules-unknown = "{ $name }" is not a rule (freestyle, standard, renju, caro or caro-exact)
opening-unknown = "{ $name }" is not an opening (free, pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10)
opening-board-too-small = the { $opening } opening needs a board of size { $size } or more
opening-win-too-short = the swap2 opening needs a win length of 4 or more
not-a-point = "{ $text }" is not a point (a column letter and a row number from 1, such as b2)

## Files

at-line = line { $line }: { $reason }
illegal-move = move { $number } ({ $point }): { $reason }
limit-mebibytes = over the limit of { $most } MiB in a file
limit-games = over the limit of { $most } games in a file
limit-nesting = over the limit of { $most } nested variations
limit-depth = over the limit of { $most } nodes in one line of play
limit-moves = over the limit of { $most } moves in a game
limit-plain-text = over the limit of { $most } bytes in a move list or rec file
limit-words = over the limit of { $most } words in a move list
limit-listed-games = over the limit of { $most } games in a move list
limit-name = over the limit of { $most } letters in a property's name
file-no-game = no game found: this is not SGF, RenLib, psq, rec, rif, a diagram or a list of moves such as "h8 i9"
file-no-such-game = there is no game { $number }: the file holds { $count }
file-empty = the file is empty
file-compressed = this is a compressed file; unpack it first
file-unread-moves = the game has no moves, but "{ $text }" looks like some that are out of place
file-rectangular = the board is rectangular ({ $width }x{ $height }); only square boards are played
file-go-by-number = this is a game of Go (GM[1] on { $size }x{ $size }); give --rule to read it all the same
file-go-by-komi = this is a game of Go (komi on { $size }x{ $size }); give --rule to read it all the same
file-other-game = GM[{ $value }] is another game than gomoku; give --rule to read it all the same
file-unopened-game = an SGF game must begin with "(;"
file-unclosed-game = the game is cut short: a ")" is missing
file-unclosed-value = the game is cut short: a "]" is missing
file-swallowed-move = { $name } is not closed by a "]" before { $lost }]
file-not-a-property = expected an SGF property such as B[hh], not "{ $text }"
file-outside-node = a ";" is missing before { $name }
file-two-moves = two moves in one node: a ";" is missing
file-moves-after-game = moves follow the ")" that ends the game
file-not-a-size = SZ[{ $value }] is not a board size
file-size-changed = SZ changes the size of a { $size }x{ $size } board
file-not-a-colour = PL[{ $value }] names no colour
file-sgf-point = { $name }[{ $value }] is not a point of the { $size }x{ $size } board
file-missing-header = the psq header is missing
file-damaged-header = the psq header above is damaged; it should be like "Piskvorky 15x15, 11:11, 0"
file-numbers-without-header = points as numbers need a psq header above them (they count from 1) or the two names of a rec file (from 0)
file-psq-move = "{ $text }" is not a move (x,y or x,y,milliseconds)
file-outside-board = { $x },{ $y } is outside the { $size }x{ $size } board
file-broken-xml = broken XML: { $cause }
file-unopened-element = a game must begin with <game>
file-unclosed-element = the game is cut short: </game> is missing
file-unknown-element = no moves found in this <game>: rif has them in <move>, and RenjuOffline in <board>
file-uneven-row = this row of the diagram has { $points } points, and the middle one { $usual }
file-misnumbered-row = this row's number does not follow the one above; a row of the diagram may be missing
file-diagram-not-square = the diagram is { $width }x{ $height }; a part of a board needs its letters and numbers
file-unknown-sign = "{ $sign }" in the diagram is not known; use X for black, O for white and . for an empty point
file-bad-set-up = the stones cannot be set up: { $reason }
file-not-only-moves = this sets up a position, which moves cannot; open it as a file
file-not-a-point = move { $number }: "{ $word }" is not a point, such as h8
file-between-moves = "{ $text }" stands between moves
file-after-result = move { $number } comes after the result
file-misnumbered = move { $number } is numbered { $given }
file-number-without-move = the number { $number } has no move
file-wrong-colour = move { $number } is { $mover }'s, not { $other }'s
file-uneven-colours = the sides cannot take turns: black's list has { $black } moves and white's { $white }
file-unclosed-bracket = move { $number }: the bracket "{ $bracket }" is not closed
file-white-column-first = the table has white's column first; black moves first
file-several-fifths = move 5 has several points; put those that were not played in brackets
file-ambiguous-dash = a dash or slash between two moves may mean a pass or a choice; write "pass", or leave it out
file-one-game-or-two = these moves may be a second game; put "Game 2" above them, or remove the empty line
file-several-games = these are the moves of { $count } games; give one
file-link-without-moves = no game found: the link { $link } holds no moves; paste the game's text
file-connect-six = [C6] is Connect6, another game than gomoku
assumed-size-overruled = the file gives the size as { $stated }, so { $hint } is not used
assumed-win-overruled = the file gives the win length as { $stated }, so { $hint } is not used
assumed-rule-overruled = the file gives the rule as { $stated }, so { $hint } is not used
assumed-rule-inferred = line { $line }: play goes on after move { $ended }, which ends a { $usual } game, so it is read as { $rule }
assumed-unknown-rule = the rule "{ $name }" is not known, so { $rule } is used; --rule picks another
assumed-guessed-size = no board size is given, so { $size }x{ $size } is guessed; --size sets it
assumed-guessed-turn = nothing says whose move it is, so by the number of stones it is { $side }'s
assumed-part-of-board = the diagram is read as part of a { $size }x{ $size } board that is otherwise empty
assumed-whole-board = the diagram is read as a whole { $size }x{ $size } board; a part of one needs its letters and numbers
assumed-other-coordinates = the diagram names its points in another way; it is read as drawn, with a1 at the bottom left
assumed-labelled-points = { $text } in the diagram is read as labels on empty points, not as stones
assumed-crosses-are-black = X is read as black, though O has more stones
assumed-guessed-rule = no rule is given, so { $rule } is guessed; --rule sets it
assumed-guessed-encoding = the text's encoding is guessed to be { $name }; --encoding sets it
assumed-undecoded = some bytes are not valid { $name }; --encoding sets another encoding
assumed-unread-opening = line { $line }: { $property } may hold opening moves, which are not on the board
assumed-illegal-last-move = line { $line }: move { $number } ({ $x },{ $y }) is on a taken point or outside the board; it is not played, and { $mover } loses
assumed-misnamed-file = the result in the file's name does not fit the game, and is not used
assumed-read-as-title = line { $line } is read as a title, not as moves: "{ $text }"
assumed-read-as-comment = line { $line }: "{ $text }" is read as a comment, not as moves
assumed-more-unplayed = and { $count } more such notes
assumed-joined = line { $line } is read as more of the same game, despite the empty line
assumed-seats-swapped = the players swapped colours, so the names and the score are read by seat
assumed-odd-sign = line { $line }: { $word } is read as the next move, despite the { $signs } before it
assumed-may-be-labels = line { $line }: "{ $text }" is read as moves, not as numbers or a name
assumed-unclear-result = the result can be read in two ways, and is not used
no-home = there is no home folder; set GOMOKU_HOME
store-save = the game is not being saved: { $cause } ({ $folder })
store-no-save-folder = the game is not being saved: { $cause }
store-passed-over = cannot resume { $file }: { $cause }
store-delete = cannot delete the game: { $cause }
store-delete-study = cannot delete it: { $cause }
store-keep-study = the study is not saved: { $cause }
store-keep-setting = cannot keep the setting: { $cause }
store-read-progress = cannot read your progress: { $cause }
store-keep-progress = your progress is not being kept: { $cause }
unread-line = cannot read line { $line } of { $file }; the rest counts
unread-lines = cannot read line { $first } and { $more } more of { $file }; the rest counts
load-too-large = over the limit of 1 MiB for a saved game
load-not-a-save = not a game that gomoku saved; "gomoku open" may read it
load-damaged-draft = the draft is damaged
load-later-draft = the draft has version { $version }, and needs a later gomoku
load-draft-in-use = another gomoku is writing this draft
load-later-version = saved in format version { $version } by a later gomoku; this one reads version { $own }
load-no-player = { $property }, a player, is missing
load-bad-value = { $property }[{ $value }] makes no sense
load-bad-time = the time [{ $value }] makes no sense
load-setup-in-opening = the { $opening } opening has no set-up stones
load-not-played = it has passes or set-up stones within the game
load-step = step { $number }: { $cause }
load-bad-codes = the .host file with its codes cannot be read

## The network

# An offer as "the … offer" names it.
offer-kind-undo = undo
offer-kind-draw = draw
offer-kind-rematch = rematch
net-bad-address = "{ $text }" is not an address (such as my-laptop, 192.168.1.5:19019 or [::1]:19019)
net-no-such-host = cannot find a host named { $name }
net-port-busy = port { $port } is already in use; choose another with --listen ADDR:PORT (0 picks one)
net-listen = cannot listen on { $address }: { $cause }
net-same-codes = the code to play and the code to watch must differ
net-unfit-game = this game cannot be played over the network: { $cause }
net-refused = connection refused: nobody is hosting a game at { $address }
net-unreachable = cannot reach { $address }: { $cause }
net-wrong-code = wrong code (join and watch each have their own)
net-other-version = the host speaks protocol version { $version } and this program version { $own }; update the older one
net-outdated-host = the host's gomoku is too old, and needs an update
net-seat-taken = the seat is taken (if it is yours, use the same name; from a new address, wait a minute)
net-full = the game has no room for another watcher
net-not-gomoku = what answers at that address is not a gomoku host
net-dismissed = the host ended the connection: { $cause }
net-link = the link to the host failed: { $cause }
net-system = cannot set up the network: { $cause }
peer-closed = the connection was closed
peer-silent = it did not answer in time
peer-stalled = it does not read what it is sent
peer-oversized = it sent a frame of { $size } bytes, over the limit of { $most }
peer-foreign = it does not speak the gomoku protocol
peer-tampered = it sent data that was damaged or changed on the way
peer-malformed = it sent a malformed message
peer-unexpected = it sent a message out of place
peer-flood = it sent too many messages
peer-out-of-turn = it moved out of turn
peer-illegal = it broke the rules: { $cause }
net-restored = restored from the guest's copy of the game: { $steps }
net-game-replaced = the host's game differs from the one shown here, and replaces it
net-older-rules = the other side's older gomoku calls this a draw, and needs an update
net-dropped = dropped { $peer }: { $cause }
net-dropped-watcher = dropped a watcher at { $peer }: { $cause }
net-turned-away = turned away { $peer }: { $cause }
rejected-code = it gave a wrong code
rejected-version = it speaks another protocol version
rejected-outdated = its gomoku is too old, and needs an update
rejected-seat = the seat is taken
rejected-full = there is no room for another watcher
refused-not-over = the game is not over yet
refused-nothing-to-undo = you have no move to take back
refused-offer-open = the { $offer } offer is still open
refused-no-offer = there is no offer to answer
refused-empty-chat = there is nothing to say
refused-long-chat = a line of chat has at most { $most } characters
refused-too-fast = too much at once; wait a moment
refused-not-connected = not connected yet
offer-accepted = the { $offer } offer was accepted
offer-declined = the { $offer } offer was declined
offer-void = the { $offer } offer is void: the game has moved on
net-late = your move came too late: the game has moved on
code-empty = the code is empty
code-too-long = a code has at most { $most } characters
code-control = a code cannot hold control characters

## Outside engines

engine-none = no engine was given with --vs-engine
engine-bad-command = the engine command is empty or has an unclosed quote
engine-spawn = { $name } could not be started: { $cause }
engine-win-length = { $name } plays five in a row only, not { $win }
engine-crashed = { $name } crashed
engine-crashed-with = { $name } crashed ({ $status })
engine-hung = { $name } hung: no answer in { $seconds } s
engine-flooded = { $name } flooded its output without answering
engine-refused = { $name } refused to play: { $cause }
engine-illegal = { $name } gave an illegal answer: { $cause }
engine-not-a-point = "{ $text }" is not a point (x,y)
engine-stopped = { $name } was stopped

## Tournament openings

# One of renju's 26 openings: its code, which is the same in every language, and its name.
opening-name =
    { $code } { $code ->
        [D1] Kansei
        [D2] Keigetsu
        [D3] Sosei
        [D4] Kagetsu
        [D5] Zangetsu
        [D6] Ugetsu
        [D7] Kinsei
        [D8] Shogetsu
        [D9] Kyugetsu
        [D10] Shingetsu
        [D11] Zuisei
        [D12] Sangetsu
        [D13] Yusei
        [I1] Chosei
        [I2] Kyogetsu
        [I3] Kosei
        [I4] Suigetsu
        [I5] Ryusei
        [I6] Ungetsu
        [I7] Hogetsu
        [I8] Rangetsu
        [I9] Gingetsu
        [I10] Myojo
        [I11] Shagetsu
        [I12] Meigetsu
       *[I13] Suisei
    }

# A fifth is a point that Black offers for the fifth move. White selects one, and it is played.
fifth = { $letter } { $point }
fifths = Fifths: { $fifths }
fifths-title = Offered fifths
zone-square = the central { $side }x{ $side }, { $from } to { $to }
title-opening = { $game }: { $name }
colours-open = colours may change
outcome-passes = { $result } (both sides passed)

command-swap = Swap colours
command-keep-colour = Keep your colour
command-offer-ten = Offer ten fifths
command-declare = Declare the number of fifths
command-type-fifth = Type a fifth's letter
command-next-fifth = Next fifth
command-previous-fifth = Previous fifth
command-pass = Pass
key-declare = declare
key-declare-more = a larger number
key-offer = offer
key-select = select
key-fifth = fifth
key-letter = letter
choice-keep = keep { $side }
choice-swap = swap to { $side }
choice-offer-ten = offer ten fifths
prompt-fifth-count = Fifths:
prompt-fifth-letter = Letter or point:

form-tournament = { $game }, { $opening }
about-tournament-renju = Black may not make 3-3, 4-4 or six. The opening is that of tournaments; More options has others.
about-rif = Three stones and a swap. After the fourth, Black offers two fifths and White selects one.
about-yamaguchi = As rif, but the opener declares how many fifths will be offered.
about-soosorv-8 = As rif, but White declares 1 to 8 fifths with the fourth stone, and Black may swap again.
about-taraguchi-10 = A swap after each of five stones, in ever larger squares. Or Black offers ten fifths.
about-side-swaps = Black begins. The opening may then swap the colours.

# Whose decision it is.
turn-swap = { $name } to swap or keep { $side }
turn-declare = { $name } to declare the number of fifths
turn-offer = { $name } to offer fifth { $number } of { $count }
turn-select = { $name } to select a fifth

# What the person on turn has to know.
task-place-one-more = Place one more stone; the other player then chooses a colour
task-within = Stone { $number } goes in { $square }
task-choose = { $side } moves next
task-swap-fifths =
    { $count ->
        [one] Black will play the fifth without offers
       *[other] Black will have to offer { $count } fifths
    }
task-swap-or-ten = Next is one fifth and another swap, or ten fifths and no swap
task-declare = Black will offer so many fifths, 1 to { $most }. The other player may swap first
task-fourth =
    { $count ->
        [one] Stone 4 goes anywhere; Black then plays the fifth
       *[other] Stone 4 goes anywhere; Black then offers { $count } fifths
    }
task-fourth-declare = Stone 4 goes anywhere; you then declare the number of fifths
task-offer = Offer { $count } fifths, no two symmetric. White selects one
task-select = Select Black's fifth stone; you then play the sixth
task-after-pass = If you pass too, the game is drawn
news-and-task = { $news }. { $task }

# What was decided.
chose-swap = { $name } swapped to { $side }
chose-keep = { $name } kept { $side }
chose-ten = { $name } chose ten fifths
chose-count =
    { $count ->
        [one] { $name } declared 1 fifth
       *[other] { $name } declared { $count } fifths
    }
chose-offer = { $name } offered { $fifth }
chose-fifth = { $name } selected { $fifth }
chose-pass = { $name } passed

# Line mode. What a person types stays as it is in every language: swap, keep, ten and pass.
line-opening = Opening: { $name }
line-ask-swap = { $turn } (swap or keep)
line-ask-swap-or-ten = { $turn } (swap, keep, or ten to offer ten fifths)
line-ask-declare = { $turn } (1 to { $most })
line-ask-select = { $turn } (its letter or its point)
line-decision-taken-back = The last decision is taken back.
line-help-opening = In the opening, the prompt says what to type: swap or keep, a number of fifths, or a fifth's letter.
line-help-pass = Type pass to give up a turn. Two passes in a row draw.

opening-needs-renju = the { $opening } opening is played under the renju rule on a board of size 15
step-too-far = this stone must go in { $square }
step-must-declare = a number of fifths must be declared now, from 1 to { $most }
step-must-offer = the fifths must be offered first
step-not-offered = { $point } is not one of the offered fifths
step-already-offered = { $point } is offered already
step-symmetric = { $point } is symmetric to { $twin }, which is offered as { $letter }
step-pass-in-opening = nobody may pass until the opening is over
step-pass-too-early = nobody may pass within the first three moves
step-pass-outside-renju = only renju has passes
no-such-fifth = the fifths are lettered A to { $last }

# The first of these is also sent to the old program, which shows 80 columns of it.
refused-too-many-passes = a game over the network has no room for more passes

## The study board

command-study = Study this position
command-studies = Studies
command-delete-study = Delete this study
command-next-fork = Next branch or comment
command-previous-fork = Previous branch or comment
command-elsewhere = Same position elsewhere
command-find = Find a comment or label
command-comment = Write a comment
command-label = Label the point
command-mark = Mark the point
command-grade = Grade the move
command-name-move = Name the move
command-study-rule = Change the study's rule
command-add-pass = Add a pass
command-delete-move = Delete from this move on
command-promote = Promote the variation
command-undo-edit = Undo an edit
command-redo-edit = Redo an edit
command-save-study = Save the study
command-save-as = Save in another file
command-versions = Restore an earlier version
command-discard-draft = Discard the draft
command-name-study = Name the study
command-set-up = Set up a position
command-black-stones = Black stones
command-white-stones = White stones
command-other-to-move = Other side to move
command-remove-stone = Remove the stone
command-clear = Clear the board
command-rotate = Rotate the study
command-mirror = Mirror the study
command-shift = Shift the study
command-paste = Paste moves or a link
command-copy-moves = Copy as a move list
command-analyse = Analyse until stopped
command-win-by-fours = Solve: win by fours
command-win-by-threes = Solve: win by threes
command-defences = Solve: map the defences
command-even-move = Find the most even move
command-more-lines = More lines of analysis
command-fewer-lines = Fewer lines of analysis
command-step-line = Step through the lines
command-add-line = Add these moves to the tree
command-practise = Practise the repertoire
command-other-side = Practise the other side
command-reveal = Show the move
command-next-line = Next line

key-add-line = add to tree
key-add-or-remove = add or remove
key-analyse = analyse
key-comment = comment
key-done = done
key-find = find
key-label = label
key-line = line
key-lines = lines
key-mark = mark
key-name = name
key-new-line = new line
key-next-line = next line
key-other-side = other side
key-practise = practise
key-reveal = show
key-see-line = see line
key-set-up = set up
key-shift = shift
key-solve = solve
key-studies = studies

line-help-study = To edit: pass, delete, promote, revert or save; comment, find, name or paste with a text.
line-help-saving = Files: save FILE, versions and restore N; studies lists the open ones, and study N goes to one.
line-help-grades = Also: grade with !!, !, ?, ?? or none; title with a name for the move; rule with a rule, such as renju.

prompt-label = Label:
prompt-move-name = Name of the move:
prompt-find = Find:
prompt-study-name = Name:
prompt-file = File:
prompt-moves = Moves or link:

ask-overwrite = Replace the file?
ask-overwrite-text = It has changed on disk. Saving your study in it would lose that change.
ask-unsaved = Leave without saving?
ask-unsaved-text = Your edits are not saved.
ask-unsaved-file = Your edits are not saved in { $file }.
ask-recover = Restore your edits?
ask-recover-text = A draft of { $date } has edits that were never saved in this file.
ask-elsewhere = Save it elsewhere?
ask-delete-study-text = This study and its earlier versions will be gone for good.
ask-delete-draft-text = The edits in this draft will be gone for good.

studies-title = Studies
studies-new = New: { $game } { $size }x{ $size }
studies-open = { $name } (open)
studies-unsaved = { $name } (unsaved)
studies-replaced = { $name } (before restoring)
studies-draft = { $name } (draft)
studies-none-open = No study is open
versions-title = Earlier versions
versions-row = { $date }, { $bytes } bytes
versions-none = There is no earlier version yet
versions-status = What the file holds now will be kept as a version too

study-new = { $game } study
study-board = { $game } { $size }x{ $size }
# Beside the name.
study-saved = saved
study-saving = saving
study-unsaved = unsaved
study-comment = Comment
study-blank = { $place } plays a move, and { $set_up } sets up stones. You can also paste a move list or a link. Every edit is saved.
study-blank-file = { $place } plays a move, { $set_up } sets up stones, and { $save } saves.
study-set-up = Set up
study-set-up-brief = 1 black, 2 white, 3 side to move, 4 rotate, 5 mirror, 6 shift, 7 clear
study-elsewhere =
    { $count ->
        [one] Also in another line ({ $key } goes there)
       *[other] Also in { $count } other lines ({ $key } goes there)
    }
study-elsewhere-moves = Known from elsewhere ({ $key }): { $points }
grade-very-good = Very good move
grade-good = Good move
grade-interesting = Interesting move
grade-doubtful = Doubtful move
grade-bad = Bad move
grade-very-bad = Very bad move
study-elsewhere-comment = From another line: { $text }
study-rule-guessed = Guessed rule ({ $key } to change)
study-rule-set = The rule is now { $rule }
study-no-other-rule = no other rule fits this board and its main line
study-rule-unfit = { $rule } does not fit this board
study-nothing-to-grade = there is no move here to grade
study-misspelt = after grade comes !!, !, ?, ?? or none; after rule, freestyle, standard, renju, caro or caro-exact

study-undone = Undone: { $change }
study-redone = Redone: { $change }
change-moves = adding moves
change-deletion = deleting moves
change-promotion = promoting a variation
change-comment = a comment
change-label = a label
change-mark = a mark
change-grade = a move's grade
change-move-name = a move's name
change-rule = the rule
change-set-up = setting up
change-transform = moving the whole study
change-draft = the draft's edits

study-deleted-moves =
    { $count ->
        [one] Deleted one move
       *[other] Deleted { $count } moves
    }
study-deleted-commented =
    { $count ->
        [one] Deleted one move
       *[other] Deleted { $count } moves
    } and { $comments ->
        [one] one comment
       *[other] { $comments } comments
    }
study-promoted = The variation is now the first choice where it branches
study-pasted =
    { $count ->
        [one] Pasted one move
       *[other] Pasted { $count } moves
    }
study-found = Found: { $number } of { $count }
study-farewell = The study is saved as { $path }
study-farewell-file-draft = Your edits are not saved in { $file }. Opening it again offers them from the draft { $draft }
study-farewell-draft = Your edits are not saved. "gomoku study" opens their draft, { $draft }
study-farewell-unsaved = The last edits of the study are not saved.
filing-not-saved = the file { $file } is not saved: { $cause }
obstacle-changed = it has changed on disk
obstacle-loses = that would lose { $lost }
obstacle-format = its format is only read
obstacle-unreadable = it would not open again ({ $cause })
obstacle-saved-game = it is a saved game, which stays as it was played
obstacle-taken = there is a file { $file } already
filing-no-draft = your edits are not kept in a draft: { $cause }
filing-no-version = saved, but the earlier version is not kept: { $cause }
filing-no-such-version = there is no such version; type versions for the list
filing-draft-discarded = The draft is discarded
filing-recovered = The draft's edits are back
filing-restored = The earlier version is restored
filing-restored-unsaved = This is the earlier version. Save it to put it back in the file

study-bad-name = a name cannot be empty, begin with a dot, or hold any of / \ : * ? " < > |
study-breaks-main-line = the main line could then not be played: { $cause }
study-is-main-line = this is the main line already
study-no-moves = there are no moves
study-not-elsewhere = no other line has this position
study-not-found = no comment or label has "{ $text }"
study-nothing-to-delete = there is no move to delete here
study-nothing-to-practise = there are no moves to practise yet
study-nothing-to-redo = there is no edit to redo
study-nothing-to-undo = there is no edit to undo
study-off-the-board = a stone or mark of some line would leave the board
study-other-size = the moves are from a { $size }x{ $size } board; paste them into a new study

search-begun = Searching...
search-even = Most even moves, depth { $depth }
search-fours = Win by fours
search-threes = Win by threes
search-defences = Defences
search-ended = { $title }: done
search-line = { $point }: { $outlook }
# In a narrow column. They count the winner's moves.
search-wins-in = win { $moves }
search-loses-in = loss { $moves }
search-no-fours = { $side } has no win by fours.
search-no-threes = { $side } has no win by threes and fours.
search-unknown = The solver cannot tell.
search-no-threat = { $side } threatens no win by threes and fours.
search-threat =
    { $moves ->
        [one] { $side } threatens to win at once.
       *[other] { $side } threatens to win in { $moves } moves.
    }
search-holding = { $side } holds with: { $points }
search-undecided = Not yet decided (?): { $count }
search-no-defence = { $side } cannot stop it.

practice-title = Practice as { $side }
practice-lines = Lines learned: { $count }
practice-moves = Right at first try: { $found } of { $count }
practice-begun = Find the move that you have prepared for { $side }.
practice-right = { $point } is right. And now?
practice-mirrored = { $point } is right. The study has its mirror image, { $own }. And now?
practice-wrong = { $point } is not in your study. Try again.
practice-bad = Your study marks { $point } as bad or lost. Try again.
practice-turned = { $point } is right. The study has it in another line, with the board turned. And now?
practice-revealed = Your study has: { $points }
practice-learned = That is the whole line, without a slip.
practice-comes-again = That is the whole line. It will come again.
practice-all-learned = You know every line for { $side }.

## RenLib libraries

file-library-version = this library is of RenLib { $major }.{ $minor }; versions up to 3.4 are read
file-library-cut-short = the library is cut short
file-library-point = the library is damaged: byte { $offset } is not a point of the board
file-after-library = the library is damaged: its tree ends at byte { $offset }, but the file goes on
assumed-library-rule = the main line breaks renju's rules, so the library is read as { $rule }
assumed-main-line-cut = move { $number } of the main line cannot be played, so it is kept as a variation
assumed-library-ends-early = the library ends where more moves are due; it may be cut short
assumed-moves-in-one-node = line { $line }: one node holds several moves; they are played in their order
assumed-resigning-move = line { $line }: { $text } is read as a resignation, not as a move
library-size = a RenLib library has a 15x15 board, and this one is { $size }x{ $size }
library-in-utf8 = the text is in UTF-8, but RenLib shows it in the code page of Windows; --lib-encoding sets one, such as gbk
library-cannot-spell = { $encoding } cannot spell all of the text; leave out --lib-encoding to write UTF-8

## What a format cannot hold, as items of a list

dropped-setup = the setup (its stones became the first moves)
dropped-later-setup = each later setup and the moves after it
dropped-from-pass = the pass at move { $number } and all after it
dropped-size = the board size ({ $size })
dropped-numbers = the numbers of the moves before the last setup
dropped-win = the win length ({ $win })
dropped-rule = the rule ({ $rule })
dropped-variations = variations
dropped-comments = comments
dropped-marks = labels and marks
dropped-other-marks = marks other than a cross on the stone just played
dropped-players = player names
dropped-result = the recorded result
dropped-title = the title, event and date
dropped-times = times
dropped-properties = other properties ({ $names })
dropped-layout = the file's own layout and wording
dropped-encoding = the encoding { $name } (the new text needs UTF-8)
dropped-undecoded = bytes that could not be read as text
dropped-library-version = the library's version (the edits need RenLib 3.4)
dropped-code-page = readable text in RenLib (the new text is in UTF-8)
dropped-node-names = the names of moves (they become lines of their comments)
unwritable-format = edits cannot be saved in a file of this kind
unwritable-unreadable = not written, as it could not be opened again: { $reason }

## gomoku show and gomoku review

show-player = { $side }: { $name }
show-result = Recorded result: { $result }
won = { $side } won
won-by-resignation = { $side } won by resignation
won-on-time = { $side } won on time
column-number = Move
column-side = Side
column-point = At
column-chance = Chance

## gomoku convert

convert-no-format = { $path }: the name gives no format; add --to sgf, lib, psq, moves, html, svg or png
convert-not-to-terminal = this format is not text, and is not written to a terminal; name a file
convert-cannot-draw = cannot draw the board
convert-dropped = dropped: { $list }
convert-other-games = all but the first of { $count } games (--game picks one)
convert-broken-games = { $broken } of { $count } games, which cannot be read
convert-in-game = game { $number }: { $remark }

## Pasted games

assumed-not-by-colour = line { $line } and the next moves are read as one list; if each line is one side's, put "Black:" and "White:" before them
assumed-indented = line { $line } is read as more of the game, despite its indent; put a variation in brackets

## The explorer: reading

limit-database = over the limit of { $most } MiB in a file of a database
explorer-progress = Reading games: { $percent }% ({ $count })
explorer-broken-file = { $path }: { $reason }
explorer-broken-game = { $path }, game { $number }: { $reason }
explorer-broken = { $count ->
        [one] 1 broken game or file is left out
       *[other] { $count } broken games or files are left out
    }; games read: { $read }
explorer-doubts = { $count ->
        [one] { $path }, game { $number }: { $note }
       *[other] { $count } games are read with a note, such as { $path }, game { $number }: { $note }
    }
explorer-all-broken = no game could be read
explorer-passed-over = { $count ->
        [one] { $path } is not a file of games, and is passed over
       *[other] { $count } files of other kinds are passed over, such as { $path }
    }
explorer-changed = { $path } has changed since it was read
explorer-other-boards = this is the { $size }x{ $size } board, which leaves out { $count ->
        [one] 1 game
       *[other] { $count } games
    }; --size and --win pick another
explorer-other-rules = only the games under { $rule } count, which leaves out { $count }; --rule picks another, or all
explorer-rule-only = { $rule } only, { $count } left out
explorer-copies =
    { $count ->
        [one] 1 game of { $path } is in another file too, and counts once
       *[other] { $count } games are duplicates from other files and count once, as in { $path }
    }
explorer-filtered-out = { $count ->
        [one] the one game does not pass the filters
       *[other] none of the { $count } games passes the filters
    }
explorer-bad-years = give a year or years, such as 2019, 2015-2019, 2015- or -2019

## The explorer: the heads of columns and filters

explorer-move = Move
explorer-games = Games
explorer-black = Black
explorer-draw = Draw
explorer-white = White
explorer-score = Score
explorer-all = All
explorer-year = Year
explorer-result = Result
explorer-event = Event
explorer-file = File
# A game's number in its file
explorer-number = Game
explorer-player = Player
explorer-rule = Rule
# Before the file or folder that the games come from
explorer-path = Games from
explorer-own = your saved games
# Before the number of broken games
explorer-left-out = Left out

## The explorer on the study board

command-explore = Explore a database of games
command-list-games = The explorer's games and filters
key-explore = explore
key-games-and-filters = games, filters
key-play-row = play
key-back-to-list = back to the list
key-filter = filter
prompt-player = Player, with either colour:
prompt-event = Event:
prompt-black = Black's name:
prompt-white = White's name:
prompt-years = Years, such as 2015-2019:
prompt-rule = Rule, such as renju or taraguchi:
prompt-games-path = File or folder of games:
explorer-title = Explorer
explorer-board-title = { $game } explorer
explorer-found = { $count ->
        [0] No games
        [one] 1 game
       *[other] { $count } games
    }
explorer-latest = Latest
explorer-filters = Filters
explorer-filter = { $name }: { $text }
explorer-place = Game { $number } of { $count }
explorer-broken-place = Left out: { $number } of { $count }
explorer-tally = { $point }, { $count ->
        [one] 1 game
       *[other] { $count } games
    }: black won { $black }, white won { $white }, drawn { $draw }
explorer-game-of-event = { $event }, { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
explorer-game-of-file = { $file }, game { $number }, { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
explorer-no-games = You have no saved games yet. To read a file or a folder of games, press { $key } and then 7.
explorer-other-board = All of the games are on another board.
explorer-new-position = No game has this position.
explorer-nothing-read = no game could be read: { $reason }
explorer-not-opened = the game cannot be opened: { $reason }

## The course and the puzzles

chapter = Chapter { $number }: { $title }
drill-watching = Watch
drill-chapter-done = The chapter is done.
drill-choices = Choose among { $points }.
drill-daily = Puzzle of the day, { $date }
key-next-stone = next stone
key-show-point-for = shows the point (rating -{ $points })
puzzle-hint-cost = A hint at the point: rating -{ $points }
puzzle-is-back = This one is back for another try
choose-among = choose among { $points }
choose-a-stone = choose a stone of the colour that you take
no-hint-here = there is no hint here; a wrong choice is explained
task-take = { $side } moves next. Which colour do you take? Choose one of its stones.
task-opening-stone = A stone for { $side } is needed.
attempt-slower = That wins too, but more slowly: in { $moves } moves, where { $best } would do.
attempt-worse-colour = { $side } stands worse.
attempt-too-strong = { $point } is too strong: it gives { $side } a chance of { $percent }%.
theme-five = Make five
theme-block-four = Block a four
theme-open-three = Use an open three
theme-block-three = Block an open three
theme-which-end = Which end to block
theme-double = Double threats
theme-quiet = Quiet moves
homework-untried = not tried
homework-unsolved = tried, not solved
homework-at-once = solved at the first try
homework-hinted = solved with a hint
homework-retried = solved after a wrong move

## Oversights, and the guided game

mark-oversight = oversight
fault-unblocked = { $point } overlooks { $side }'s { $threat }.
fault-overlooked-win =
    { $moves ->
        [one] { $point } overlooks a win in one move.
       *[other] { $point } overlooks a win in { $moves } moves.
    }
guide-warning = Watch out for { $side }'s { $threat }! It is stopped at { $points }.
guide-take-back = Take it back?
key-take-back = take it back
opponent-guided = Computer, with a guide
opponent-adaptive = Computer, at my rating
about-guided = A coach warns you of threats, and offers to take a blunder back. It is not rated.
about-adaptive = Each game's level is chosen so that you win about half.
stakes-warning = Rated, unless you take a hint or undo.
stakes-guided = Guided, and not rated.
no-longer-rated = This game is no longer rated

## Progress

command-progress = Your progress
command-next-step = Take the next step
command-its-chapter = The chapter on this mistake
command-its-puzzles = Puzzles on this mistake
key-next-step = next step
key-its-chapter = its chapter
key-its-puzzles = its puzzles
way-progress = your progress
career-welcome = New to the game? The course begins with the first stone.
career-rating = Rating: { $rating }
career-no-rating = No rated game yet
career-puzzle-rating = Puzzle rating: { $rating }
career-days =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
career-games = Games against the computer: { $count }
career-levels = Levels beaten: { $levels }
career-none = none yet
career-course = Course: { $done } of { $total } drills
career-puzzles = Puzzles: { $done } solved of { $total }, and { $due } to repeat
career-habits = Your latest mistakes, by kind
career-no-habits = The mistakes that you keep making will be listed here.
career-no-graph = Its graph will grow here.
career-next = Next: { $step }
career-next-key = Next: press { $key }
habit = { $kind } ({ $count })
habit-five = Overlooking your own win in one move
habit-block-four = Overlooking the other side's win in one move
habit-open-three = Not using your open three
habit-block-three = Leaving an open three unblocked
habit-defend = Allowing a forced win
habit-missed = A missed win: { $theme }
step-resume = Go on with your game
step-guided = A guided game at level { $level }
step-even = A game at your rating
step-repeat =
    { $count ->
        [one] Repeat 1 puzzle
       *[other] Repeat { $count } puzzles
    }
step-daily = Today's puzzle
step-puzzles = Solve some puzzles
# Line mode. What a person types stays as it is in every language.
line-chapter = { $title }, { $done } of { $total } drills
line-chapter-done = { $title }, done
line-ask-take = Type black or white
line-ask-take-back = { $remark } Take it back? Type yes or no
line-ask-next-step = Type continue for the next step, or close
line-ask-habit = { $habit }. Type open for its chapter, puzzles, next or continue
line-rating-change = Your rating changes by { $change }.
line-help-learning = To learn: course, puzzles, progress.
rating-guess = about { $rating }

## Games online

# $relay is a URL, or this.
relay-public = the public relays of n0 (iroh.computer)
online-connecting = Connecting through { $relay }...
online-through = Online, through { $relay }.
reach-online = The code works from anywhere, through { $relay }.
reach-network = The invitation works on your own network. For a friend elsewhere, use host --online.
reach-machine = The invitation works on this machine alone.
form-reach = Your friend is
form-reach-network = On this network
form-reach-online = Anywhere, online
form-relay = Relay
about-reach = On this network, no outside server is contacted.
about-relay = The URL of your club's own iroh-relay. Leave it empty for the public ones.
online-somebody = somebody online
online-bad-code = the code of an online game has { $due } digits, and this has { $digits }
online-bad-relay = "{ $text }" is no relay; give a URL such as https://relay.example, or public
online-not-built-in = this build cannot play online; install it with its default features
online-refused = cannot go online: { $cause }
online-no-relay = cannot reach { $relay }; check your internet connection, or name another relay with --relay
online-no-game = no game has this code on { $relay }; check the first six digits and --relay, and that the host is still waiting
online-locked = the host has had too many wrong codes; ask for it to be started again
online-impostor = whoever now answers to this code cannot prove it; ask the host for a new one
online-wrong-guess = somebody tried a wrong code; tries left: { $left }
online-last-guess = after { $most } wrong codes, nobody new is let in; host again for a new code
rejected-locked = there have been too many wrong codes
key-look-back = step back
key-look-on = step on
key-to-live = back to the game
line-help-watching = Type back, next or start to step through the game, end to follow it, and afterwards say TEXT.

## The book, preparation and pages

command-even-sets = Find even sets of stones for swap2
command-grow-book = Grow the book from here
command-grow-fifths = Grow the book for the ten best fifths
command-stop-growing = Stop growing the book
command-hide-book = Hide the book's values
command-show-book = Show the book's values
command-details = Players, event, date, result and rules
command-offer-fifths = Enter the offered fifths
command-compare-games = Where did my games leave this study?
command-hand-out = Write a page or picture to hand out
prompt-hand-out = File (.html, .png or .svg):
prompt-detail = { $name }:
hand-out-no-format = the name must end in .html, .png or .svg
details-title = The game
detail-round = Round
detail-date = Date
detail-result = Result
change-details = the game's details
change-decision = the decision
study-bad-date = a date is such as 2026-03-14, 2026-03 or 2026
study-bad-result = a result is such as 1-0, 0-1 or draw
study-bad-opening = that is no opening for this board and rule
study-no-opening = this line follows no opening; the game's details set one
study-fifths-due = { $due } fifths are due, and these are { $given }
study-no-departure = None of your latest games follows this study and leaves it
departure-own = On { $date } you left this study at move { $number }, with { $point }.
departure-other = On { $date }, { $side } left this study at move { $number }, with { $point }.
decision-swap = { $side } swaps.
decision-keep = { $side } does not swap.
decision-two = Two stones are added.
decision-ten = Ten fifths will be offered.
decision-declared = Fifths declared: { $count }.
decision-offered = Fifths offered: { $points }.
search-by-engine = { $engine }, depth { $depth }
search-even-sets = Even sets, depth { $depth }
book-title = Book
book-title-depth = Book, depth { $depth }
book-claim = { $value }, says { $engine }
book-nothing = The book has no move for this position
book-growing = Growing, searched: { $count }
book-grown = The book has stopped growing; positions searched: { $count }
book-fully-grown = The book has decided that position
book-damaged = the book's file is damaged, and is left as it is
book-later = the book is from a later release
book-failed = the book cannot be used: { $cause }
practice-due = Due today: { $count }
practice-due-notice = Moves of this study that are due for practice: { $count }
practice-next-due = Next due: { $date }
practice-nothing-due = Nothing is due. The next line is for extra practice.
practice-refuted = The book has found that { $point } loses. Try again.
practice-ends-refuted = Your study has { $point } here, but the book has found that it loses.
practice-right-decision = That is right.
practice-wrong-decision = Your study decides otherwise.
practice-and-now = And now?
practice-offer = Offer your fifths: { $number } of { $count }.
practice-declare = How many fifths do you declare? Type the number.
line-help-details = The game: black, white, event, round, date, result or opening with a text; keep, swap, ten, two, declare N and offer POINTS.
line-help-preparing = To prepare: book, practise, compare with your games, and print FILE.html.
review-games-progress = Reviewing game { $number } of { $count }
column-marked = Marked
column-last-mark = The last of them
column-moves = Moves
page-diagram = Diagram { $number }
page-variation-of = A variation of diagram { $number }
page-see-variation = Or { $moves }: diagram { $number }
page-problem = { $number }. { $side } to move
page-solution = Solution { $number }
page-solutions = Solutions
page-unsolved = No win by threats was found.
page-too-long = a page holds at most { $count } diagrams
search-shortest = { $win }; no win is shorter.
search-shortening = { $win }; a shorter win may exist.
