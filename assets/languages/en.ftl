### Every word of the full screen and of line mode. The syntax is Fluent's: https://projectfluent.org
### A message that begins with a small letter is a reason. It gets a capital where it stands alone.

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

## The coach

## Line mode

## What the rules refuse

## Files

## The network

## Outside engines
