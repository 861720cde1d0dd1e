### Korean. Model-written from en.ftl, and not reviewed by a native speaker.
###
### Glossary:
### four 4 or 4목, straight four 열린 4, open three 열린 3, closed three 닫힌 3, five 5목,
### fork 양수겸장, forbidden move 금수 (삼삼, 사사, 장목), win by fours VCF, win by threes VCT,
### opening rule 오프닝, named opening 주형, swap 스왑, offered fifth 5수 후보, undo 무르기,
### review 복기, line 수순, variation 변화, study 연구.
### PARTICLE gives its argument and the particle that fits it. A player's name takes none that
### changes, since it may be 나.

language-name = 한국어
languages-title = 언어
command-languages = 언어 선택 (Language)
only-english = 다른 언어는 UTF-8 로캘이 필요하며 ASCII로는 표시할 수 없습니다
join-items = { $one }, { $next }
join-clauses = { $one }; { $next }
join-sentences = { $one } { $next }
date = { $year }.{ $month }.{ $day } { $time }
date-without-year = { $month }.{ $day } { $time }
name-of-key =
    { $key ->
        [Up] 위
        [Down] 아래
        [Left] 왼쪽
        [Right] 오른쪽
       *[other] { $key }
    }
name-given =
    { $name ->
        [Host] 호스트
        [Guest] 게스트
        [Watcher] 관전자
       *[other] { $name }
    }
theme-name =
    { $theme ->
        [wood] 나무
        [slate] 석판
        [paper] 종이
        [terminal] 터미널
       *[other] { $theme }
    }
opening-rule =
    { $id ->
        [yamaguchi] 야마구치
        [soosorv-8] 소시로프-8
        [taraguchi-10] 타라구치-10
       *[other] { $id }
    }
system-error =
    { $kind ->
        [NotFound] 파일이나 폴더가 없습니다
        [PermissionDenied] 권한이 없습니다
        [StorageFull] 디스크가 가득 찼습니다
        [ReadOnlyFilesystem] 읽기 전용 디스크입니다
        [IsADirectory] 폴더입니다
        [NotADirectory] 폴더가 아닙니다
        [AlreadyExists] 파일이 이미 있습니다
        [FileTooLarge] 파일이 너무 큽니다
        [TimedOut] 응답이 없습니다
        [HostUnreachable] 호스트에 닿을 수 없습니다
        [NetworkUnreachable] 네트워크에 닿을 수 없습니다
        [AddrNotAvailable] 쓸 수 없는 주소입니다
        [ConnectionReset] 연결이 끊겼습니다
       *[other] { $text }
    }

## The game

side-black = 흑
side-white = 백
side-x = X
side-o = O
ply-pass = 패스
foul-double-three = 삼삼
foul-double-four = 사사
foul-overline = 장목
rule-freestyle = 자유룰
rule-standard = 표준룰
rule-renju = 렌주룰
rule-caro = 카로룰
rule-caro-exact = 엄격 카로룰
opening-free = 자유
game-gomoku = 오목
game-tic-tac-toe = 틱택토
game-renju = 렌주
game-caro = 카로
terms = { $size }x{ $size }, { $win }목
terms-exact = { $size }x{ $size }, 정확히 { $win }목
result-win = { $side } 승
result-draw = 무승부
outcome-line = { $result } ({ $win }목 완성)
outcome-board-full = { $result } (판이 가득 참)
outcome-no-line-left = { $result } (완성할 줄이 없음)
outcome-no-legal-move = { $result } (흑이 둘 곳이 없음)
outcome-foul = { $result } (흑의 { $foul } 금수)
outcome-time = { $result } (시간 초과)
outcome-resignation = { $result } (상대 기권)
outcome-agreement = { $result } (합의)

## The screens

command-up = 위
command-left = 왼쪽
command-down = 아래
command-right = 오른쪽
command-left-edge = 왼쪽 끝으로
command-right-edge = 오른쪽 끝으로
command-top-edge = 위쪽 끝으로
command-bottom-edge = 아래쪽 끝으로
command-place = 돌 놓기
command-accept = 열기
command-type-point = 좌표 입력
command-undo = 무르기
command-redo = 다시 두기
command-numbers = 수순 번호 표시
command-review = 복기하기
command-new-game = 새 대국
command-play-computer = 컴퓨터와 대국
command-play-here = 이름을 정하고 둘이 대국
command-host = 네트워크로 친구 초대
command-join = 네트워크로 친구 방 참가
command-play-gomoku = 오목 두기
command-play-tic-tac-toe = 틱택토 하기
command-play-renju = 렌주 두기
command-rules = 이 게임의 규칙
command-settings = 설정
command-themes = 테마 선택
command-menu = 전체 명령 메뉴
command-help = 도움말
command-back = 뒤로
command-quit = 종료
command-games = 저장된 대국
command-delete = 이 대국 삭제
command-go-to-game = 번호로 대국 찾기
command-rematch = 재대국
command-next-round = 다음 대국
command-place-x = X 놓기
command-place-o = O 놓기
command-resign = 기권
command-offer-draw = 무승부 제안
command-chat = 채팅
command-pause = 일시 정지
command-go-on = 계속
command-stronger = 다음 레벨과 대국
command-weaker = 이전 레벨과 대국
command-copy-invitation = 초대 복사
command-invite-watcher = 관전 초대 복사
command-take-black = 흑 선택
command-take-white = 백 선택
command-add-two = 두 수 더 놓기
command-hint = 힌트
command-threats = 위협 표시
command-analysis = 실시간 분석
command-step-back = 한 수 뒤로
command-step-forward = 한 수 앞으로
command-first-move = 처음으로
command-last-move = 끝으로
command-previous-variation = 이전 변화
command-next-variation = 다음 변화
command-go-to-move = 수나 좌표로 이동
command-autoplay = 자동 재생
command-play-on = 여기서 이어 두기
command-next-mark = 다음 실수
command-previous-mark = 이전 실수
command-retry = 여기서 재도전
command-puzzles = 문제
command-lesson = 강좌
command-continue = 계속
command-next-exercise = 다음 문제
command-previous-exercise = 이전 문제
command-go-to-exercise = 번호나 좌표로 이동
command-restart = 다시 시작

key-accept = 수락
key-all-commands = 전체 명령
key-another = 딴 문제
key-auto = 자동
key-back = 뒤로
key-cancel = 취소
key-cell = 칸
key-change = 변경
key-chat = 채팅
key-choose = 선택
key-close = 닫기
key-continue = 계속
key-copy-invitation = 초대 복사
key-decline = 거절
key-delete = 삭제
key-fold = 펴기/접기
key-go-on = 계속
key-go-to = 번호로 이동
key-help = 도움
key-hint = 힌트
key-keep = 저장
key-save = 저장
key-discard = 버리기
key-stay = 계속
key-restore = 복원
key-later = 나중에
key-replace = 덮어쓰기
key-other-file = 다른 파일
key-new-study = 새 연구
key-leave = 나가기
key-lesson = 강좌
key-menu = 메뉴
key-move = 이동
key-new = 새판
key-next = 다음
key-next-mark = 다음 실수
key-no = 아니요
key-numbers = 번호
key-ok = 확인
key-open = 열기
key-pause = 일시 정지
key-place = 착수
key-play-on = 이어두기
key-quit = 종료
key-redo = 다시
key-rematch = 재대국
key-next-round = 다음 대국
key-next-level = 다음 레벨
key-retry = 재도전
key-review = 복기
key-run = 실행
key-scroll = 스크롤
key-start = 시작
key-stop = 중지
key-try-again = 다시 시도
key-undo = 무르기
key-variation = 변화
key-yes = 예
arrow-keys = 방향키

menu-title = 메뉴
menu-type = 입력하여 검색
menu-no-match = 맞는 명령 없음.
themes-title = 테마
stones-title = 돌
stones-auto = 자동
stones-small = 작게
stones-large = 크게
stones-emoji = 이모지
stones-advice = 작은 문자 판에 쓰입니다. 둥글게 보이는 것을 고르세요.
stones-only-small = 이 테마나 터미널에서는 작은 돌만 쓸 수 있습니다.
help-title = 도움말
help-here = 이 화면
help-move = 커서 이동
help-sides = 좌우 끝으로
help-ends = 상하 끝으로
help-cursor = 커서 또는 마우스
help-everywhere = 모든 화면
help-digits = 그 칸에 두기
help-interrupt = 즉시 종료
rules-stones = 번갈아 돌을 놓아 가로, 세로, 대각선으로 먼저 { $win }개를 이으면 이깁니다.
rules-cells = 번갈아 칸에 표시를 놓아 가로, 세로, 대각선으로 먼저 3개를 이으면 이깁니다.
rules-draw = 아무도 잇지 못하면 무승부입니다.
rules-freestyle = 더 길게 이어도 이깁니다.
rules-standard = 더 길게 이으면 승리가 아닙니다.
rules-renju = 흑은 삼삼, 사사, 장목(6개 이상)이 되는 곳에 둘 수 없습니다.
rules-caro = 양 끝이 상대 돌로 막힌 5목은 승리가 아닙니다.
rules-caro-exact = 더 긴 줄과 양 끝이 막힌 5목은 승리가 아닙니다.
settings-title = 설정
settings-board = 판 표시
settings-picture = 가능하면 그림
settings-text = 문자
settings-mouse = 마우스
settings-on = 켬
settings-off = 끔
settings-first-game = 시작할 때 게임
settings-first-opponent = 시작할 때 상대
settings-about = 바꾸면 바로 저장됩니다. 키와 나머지 설정은 gomoku config로 확인하세요.
ask-quit = 종료할까요?
ask-quit-saved = 대국이 끝나지 않았습니다. 저장되어 있어 이어 둘 수 있습니다.
ask-quit-unsaved = 저장되지 않은 대국입니다.
ask-leave = 나갈까요?
ask-resign = 기권할까요?
ask-resign-text = 패배로 기록됩니다.
ask-draw = 무승부로 할까요?
ask-draw-text = 두 사람 모두 동의합니까?
ask-delete = 삭제할까요?
ask-delete-text = 이 대국은 복구할 수 없습니다.
board-not-saved = 판 위의 대국은 저장되지 않았습니다.
prompt-point = 좌표:
prompt-point-or-number = 번호나 좌표:
prompt-game-number = 대국 번호:
prompt-chat = 채팅:
prompt-code = 호스트에 표시된 코드:
too-small = 너무 작음

form-new-game = 새 대국
form-play-on = 여기서 이어 두기
form-connecting = 연결 중...
form-game = 게임
form-custom = 직접 설정
form-more = 추가 설정
form-size = 크기
form-win = 승리 길이
form-rule = 규칙
form-opening = 오프닝
form-clock = 시간
form-none = 없음
form-opponent = 상대
form-level = 레벨
form-side = 내 쪽
form-random = 무작위
form-seed = 시드
form-listen = 수신 주소
form-host = 호스트
form-code = 코드
form-name = 내 이름
opponent-person = 여기서 둘이
opponent-computer = 컴퓨터
opponent-demo = 컴퓨터 대국 관전
opponent-host = 친구 초대
opponent-join = 친구 방 참가
opponent-watch = 친구 관전
about-game = 먼저 { $win }개를 이으면 이깁니다.
about-tic-tac-toe = 가로, 세로, 대각선으로 3개를 이으면 이깁니다.
about-renju = 흑은 삼삼, 사사, 장목이 금수입니다.
about-more = 판, 규칙, 오프닝, 제한 시간.
about-size = 3~26줄.
about-win = 이만큼 이으면 이깁니다.
about-freestyle = 장목도 승리입니다.
about-standard = 정확히 그 길이여야 이깁니다.
about-caro = 양 끝이 막힌 5목은 승리가 아닙니다.
about-caro-exact = 카로룰에 더해 장목도 무효.
about-free = 흑이 아무 데나 시작해 흑이 유리합니다.
about-pro = 흑은 천원에 두고, 다음은 3칸 이상 띄웁니다.
about-long-pro = 흑은 천원에 두고, 다음은 4칸 이상 띄웁니다.
about-swap = 한쪽이 세 수를 놓고, 상대가 흑백을 고릅니다.
about-swap2 = swap에 더해, 두 수 놓고 선택을 넘겨도 됩니다.
about-clock = 제한 시간(분)과 한 수마다 더하는 초.
about-opponent = 여기서 두거나 친구와 네트워크로 둡니다.
about-level = 0이 가장 약하고 10이 가장 강합니다.
about-side = { PARTICLE($side, "이", "가") } 먼저 둡니다.
about-seed = 숫자를 넣으면 같은 대국을 재현합니다.
about-listen = 주소:포트. 비우면 모든 주소입니다.
about-host = 온라인 대국의 숫자 또는 초대에 적힌 주소.
about-own-code = 비우면 무작위로 정합니다.
about-code = 호스트에 표시된 대로 입력.
about-name = 상대에게 보입니다.
about-names = 이름을 입력하세요(비워도 됩니다). 선공은 판마다 바뀝니다.

level = { $number } ({ $name })
level-0 = 잠꾸러기
level-1 = 장난꾸러기
level-2 = 초보
level-3 = 동호인
level-4 = 실속파
level-5 = 승부사
level-6 = 전략가
level-7 = 강자
level-8 = 고수
level-9 = 명인
level-10 = 챔피언
name-you = 나
name-guest = 게스트
name-computer = 레벨 { $level } 컴퓨터
name-player = 대국자 { $number }
name-yours = { $name } (나)
score = 점수
draws = 무승부
cursor = 커서
last = 직전
turn = { $side } 차례
turn-yours = { $side } 차례 (나)
turn-paused = { $side } 차례 (일시 정지)
turn-thinking = { $side } 차례 (생각 중)
turn-of = { $side } 차례 ({ $name })
turn-propose = { $name }: { $side } 놓을 차례
turn-choose = { $name }: 흑백 고를 차례
task-place-three = 세 수를 놓으세요. 그다음 상대가 흑백을 고릅니다
task-place-two-more = 두 수를 더 놓으세요. 그다음 상대가 흑백을 고릅니다
task-choose-colour = 다음은 백 차례
task-centre = 첫 수는 천원({ $centre })에 둡니다
task-away = 이 돌은 { $centre }에서 { $distance }칸 이상 떨어져야 합니다
choice-take = { $side } 선택
choice-add-two = 두 수 더 놓기
chose-side = { $name }: { $side } 선택
chose-two-more = { $name }: 두 수 더 놓기 선택
end-you-win = 이겼습니다!
end-wins = { $name } 승리
end-winner = { $name } 승리!
end-no-line-left = 어느 쪽도 이제 { $win }개를 이을 수 없습니다.
end-draw = 무승부입니다
end-level = 레벨 { $level }에 도전
way-new-game = 컴퓨터 대국, 친구 초대
way-lesson = 강좌로 배우기
way-puzzles = 문제 풀기
way-games = 저장된 대국
unfinished-game = 두던 대국이 있습니다: { $key } 키 또는 gomoku --resume
invitation = 초대: { $command }
link-connected = 연결됨
link-waiting = 친구를 기다리는 중
link-lost-waiting = 연결 끊김, 대기 중
link-lost-reconnecting = 연결 끊김, 재연결 중
link-left = 상대가 나갔습니다
link-watched = { $link }, { $watchers }명 관전
offer-undo = 무르기
offer-draw = 무승부
offer-rematch = 재대국
offer-yours = { $offer } 제안함
offer-theirs = { $name }의 { $offer } 제안
chat-line = { $from }: { $text }
moves-played = 수순: { $moves }
verdict-with-line = { $result }: { $line }
farewell-not-saved = 저장되지 않은 대국입니다.
farewell-host = 저장했습니다. 이어 두기: gomoku host --resume
farewell-guest = 저장했습니다. 다시 참가하면 이어집니다.
farewell-resume = 저장했습니다. 이어 두기: gomoku --resume

list-place = { $number }/{ $count }
collection-title = 이 파일의 대국
collection-game = { $number }번 대국
saves-title = 저장된 대국
saves-none = 저장된 대국이 없습니다.
saves-damaged = 손상됨: { $file }
saves-won = { $side } 승
saves-unfinished = 진행 중
saves-two-people = 2인
saves-player = 대국자
saves-level = 레벨 { $level }
saves-record = 내 전적: 승-무-패
saves-tally = 레벨 { $level }: { $wins }-{ $draws }-{ $losses }
replay-title = { $game } 기보
replay-move = { $number }/{ $count }수
replay-variation = 변화 { $number }/{ $count }
saves-details = { $game } { $terms } / { $moves }수 / { $black } 대 { $white }

copy-title-copied = 복사함
copy-title = 복사할 내용
copy-also-select = 마우스로 선택할 수도 있습니다.
copy-select = 마우스로 선택한 뒤 터미널에서 평소처럼 복사하세요.
kept-as = 저장함: { $path }
damaged-save = 손상되어 그대로 둡니다: { $file }
needs-engine = { PARTICLE($name, "과", "와") } 둔 대국입니다. --vs-engine을 다시 지정하세요
no-such-exercise = { $number }번은 없습니다 (1~{ $last })
no-such-game = { $number }번 대국은 없습니다 (총 { $last }국)
no-such-move = { $number }번째 수는 없습니다 (총 { $last }수)
not-a-number = 숫자가 아닙니다: "{ $text }"
copy-of-network-game = 네트워크 대국의 사본입니다. 이 키보드로 둘이 둡니다
nothing-marked = 복기에서 찾은 실수가 없습니다
review-cancelled = 복기를 취소했습니다
saving-works = 다시 저장됩니다
after-network-game = 이 네트워크 대국이 끝나야 할 수 있습니다
coach-is-off = 네트워크 대국 중에는 코치를 쓸 수 없습니다
draw-needs-two = 합의 무승부는 사람끼리만 됩니다
game-is-over-here = 끝난 국면입니다. 먼저 뒤로 가세요
hints-after-opening = 힌트는 오프닝 뒤에 나옵니다
marks-need-review = 표시는 복기가 끝나면 생깁니다
network-has-no-redo = 네트워크에서는 다시 두기 불가
no-address = 호스트 주소가 없습니다
no-board = 먼저 대국을 여세요
no-code = 코드가 없습니다
no-level = 레벨은 컴퓨터와 대국을 마친 뒤 바꿀 수 있습니다
no-move-to-find = 지금은 맞힐 문제가 없습니다
no-move-to-redo = 다시 둘 돌이 없습니다
no-move-to-review = 복기할 수순이 없습니다
no-move-to-undo = 무를 돌이 없습니다
no-variation = 여기에는 변화가 없습니다
not-hosted = 여기서 연 대국이 아닙니다
not-your-turn = 내 차례가 아닙니다
other-marks-turn = { $side } 차례입니다
only-over-network = 네트워크 대국 전용입니다
only-players-resign = 대국자만 기권할 수 있습니다
rematch-comes-later = 재대국은 이 대국이 끝난 뒤에 합니다
watchers-look-on = 관전자는 볼 수만 있습니다

## The coach

command-show-line = 수순 따라가기
command-move-back = 한 수 뒤로
command-move-on = 한 수 앞으로
command-all-marks = 상대의 실수도 표시
command-own-marks = 내 실수만 표시
command-pick-puzzles = 주제와 길이 선택
key-step = 수순
key-show-point = 자리 보기
key-show-line = 수순 보기
key-step-through = 수순 따라가기
key-see-why = 이유
key-pick = 선택
key-theme = 주제
key-length = 길이
key-to-review = 복기로 돌아가기
no-line = 여기에는 따라갈 수순이 없습니다
hint-awaited = 힌트를 찾는 중...
hint-idea = 착안점: { $text }
hint-given = 힌트: { $text }
line-place = 수순 { $number }/{ $count }
gist-blocks = 막기
gist-defends = 수비
analysis-begun = 분석 중...
analysis-title = 분석, 깊이 { $depth }
analysis-best = 최선: { $point }, { $outlook }
threats-none = 위협 없음
threats-title = 위협과 막는 자리
threat-of = { $side }: { $threat }
threat-answered = { $threat }: { $answers }
threat-unanswered = { $threat }: 못 막음
review-progress = 복기 중: { $done }/{ $count }수
review-start = 수별 승률
review-drawn = 최선이면 무승부
review-chance = { $side } 승률: { $percent }%
review-invitation = 더 좋은 수를 찾아볼까요?
review-none = 실수를 찾지 못했습니다.
review-none-own = 내 실수는 없습니다. 상대의 실수는 메뉴에서 볼 수 있습니다.
drill-lesson = { $title } { $number }/{ $count }
drill-puzzle = 문제 { $number }/{ $count }
drill-mistake = 실수 { $number }/{ $count }
drill-posing = 코치가 국면을 살피는 중...
drill-judging = { PARTICLE($side, "이", "가") } 응수를 찾는 중...
drill-done = 성공. { $verdict }
drill-checking = 확인 중
drill-wrong = 다시 시도
drill-undecided = 판정 불가
drill-solved = 성공
puzzle-kind = { $theme }, 난도 { $rating }
puzzle-rating = 내 레이팅: { $rating }
puzzle-rating-changed = 내 레이팅: { $rating } ({ $change })
puzzle-tally = { $count }문제 중 { $solved } 해결
puzzle-tally-with-this = { $solved }/{ $count } 해결, 이 문제 포함
picker-title = 문제와 해결한 개수
picker-all = 모든 주제
picker-length = 길이
picker-any = 전체
picker-moves = { $moves }수

shape-row = { $stones }목
shape-rows = { $stones }목 두 줄
shape-closed = 닫힌 { $stones }
shape-open = 열린 { $stones }
shape-double =
    { $stones ->
        [3] 삼삼
        [4] 사사
       *[other] { $stones }-{ $stones }
    }
shape-straight = 열린 { $stones }
shape-line = { $stones }목
shape-two-in-a-row = 두 칸 연결
shape-fork = 양수겸장
shape-forbidden-block = 흑이 금수라 못 막는 4
shape-forbidden-block-at = { $point }에서 흑이 금수라 못 막는 4
shape-pair = { PARTICLE($first, "과", "와") } { $second }
shape-there = 그 자리에 { $shape }
shape-at = { $point }에서 { $shape }
threat-four =
    { $stones ->
        [2] 두 칸 연결
       *[other] { $stones }목
    }
threat-open-three = 열린 { $stones }

move-best = 최선의 수
move-longest = 가장 오래 버티는 수
move-better = 더 좋은 수 { $point }
move-answer = { $side }의 응수 { $point }
effect-wins = { PARTICLE($name, "은", "는") } { PARTICLE($shape, "을", "를") } 만들어 이깁니다.
effect-makes = { PARTICLE($name, "은", "는") } { PARTICLE($shape, "을", "를") } 만듭니다.
effect-blocks = { PARTICLE($name, "은", "는") } { $side }의 { PARTICLE($threat, "을", "를") } 막습니다.
effect-blocks-makes = { PARTICLE($name, "은", "는") } { $side }의 { PARTICLE($threat, "을", "를") } 막으면서 { PARTICLE($shape, "을", "를") } 만듭니다.
effect-stops = { PARTICLE($name, "은", "는") } { PARTICLE($side, "이", "가") } { PARTICLE($stopped, "을", "를") } 만들지 못하게 합니다.
effect-stops-makes = { PARTICLE($name, "은", "는") } { PARTICLE($shape, "을", "를") } 만들고, { PARTICLE($side, "이", "가") } { PARTICLE($stopped, "을", "를") } 만들지 못하게 합니다.
effect-room =
    { $lines ->
        [0] { PARTICLE($name, "을", "를") } 지나는 열린 줄은 없습니다.
       *[other] { PARTICLE($name, "은", "는") } 열린 줄 { $lines }개에 걸쳐 있습니다.
    }

standing-won = { PARTICLE($side, "이", "가") } { $moves }수 만에 이깁니다.
standing-lost = 진 국면입니다. { PARTICLE($side, "이", "가") } { $moves }수 만에 이깁니다.
standing-drawn = 서로 최선을 다하면 무승부입니다.
standing-chance = { $side }의 승률은 약 { $percent }%입니다.
line-blow = { PARTICLE($side, "은", "는") } 이어서 { PARTICLE($shape, "을", "를") } 만듭니다.
line-forced = 수순: { $line }.
line-likely = 예상 수순: { $line }.
outlook-won = { $side } 승리
outlook-win = { $side } { $moves }수 만에 승
outlook-draw = 무승부
outlook-chance = { $side } { $percent }%
verdict-win = 승
verdict-draw = 무
verdict-loss = 패

mark-missed-win = 놓친 승리
mark-losing-move = 패착
mark-mistake = 실수
fault-missed-win = { PARTICLE($point, "은", "는") } { PARTICLE($shape, "으로", "로") } { $moves }수 만에 이길 기회를 놓쳤습니다.
fault-loses = { PARTICLE($point, "은", "는") } 패착입니다.
fault-mistake = { PARTICLE($point, "은", "는") } 실수입니다. { $side }의 승률이 { $from }%에서 { $to }%로 떨어집니다.
fault-foul = { PARTICLE($point, "은", "는") } 흑의 금수({ $foul })라서 바로 집니다.
allows-shape =
    { $moves ->
        [1] 그러면 { PARTICLE($side, "이", "가") } { PARTICLE($shape, "을", "를") } 만듭니다.
       *[other] 그러면 { PARTICLE($side, "이", "가") } { PARTICLE($shape, "을", "를") } 만들어 { $moves }수 만에 이깁니다.
    }
allows-attack = 그러면 { PARTICLE($side, "이", "가") } { $start }부터 공격해 { PARTICLE($shape, "을", "를") } 만들고 { $moves }수 만에 이깁니다.
allows-draw = 그러면 무승부가 됩니다.

theme-fours = VCF (연속 4)
theme-threes = VCT (연속 3)
theme-forbidden = 금수 유도 승리
theme-fork = 양수겸장 승리
theme-defend = 수비
theme-missed = 내가 놓친 승리
task-win = { $side } 차례, { $moves }수 만에 이기세요.
task-missed = 실전에서 놓친 승리입니다. { $side } 차례, { $moves }수 만에 이기세요.
task-forbidden = { $side } 차례, { $moves }수 만에 이기세요. 렌주룰이므로 흑은 삼삼, 사사, 장목이 되는 자리로는 막을 수 없습니다.
task-defend = { PARTICLE($side, "이", "가") } 공격받고 있습니다. 막는 수는 하나뿐입니다.
task-hold = { $side }에게 지지 않는 수가 있습니다.
task-best = { $side }에게 필승은 없습니다. 좋은 수를 찾으세요.
task-resist = { PARTICLE($side, "이", "가") } 진 국면입니다. 가장 오래 버티는 수는?
attempt-right = 정답입니다.
attempt-goes-on = { PARTICLE($defender, "이", "가") } { $point }에 막았습니다. { PARTICLE($side, "은", "는") } { $left }수 남았습니다.
attempt-no-win = { PARTICLE($point, "으로", "로") }는 못 이깁니다.
attempt-undecided = { PARTICLE($point, "은", "는") } 끝까지 증명하지 못해 정답도 오답도 아닙니다. 더 분명한 수를 찾아보세요.
attempt-quicker-loss = { PARTICLE($point, "은", "는") } 더 빨리 집니다.
attempt-weak = { PARTICLE($point, "으로", "로") }는 부족합니다. { $side }의 승률은 { $percent }%입니다.

## Line mode
## What a person types stays as it is in every language: help, undo, yes, row and so on.

line-welcome = { $game }: { $terms }. 명령을 보려면 help를 입력하세요.
line-welcome-aside = { $game }: { $terms }. 국면은 stones, 명령은 help를 입력하세요.
line-to-play = 대국: { $command }
line-to-watch = 관전: { $command }
line-connected = { $link }: { $first } 대 { $second }
line-offer = { $offer }: yes 또는 no 입력
line-plays = { $name } 착수: { $point }
line-plays-cell = { $name } 착수: { $point } ({ $cell }번 칸)
line-variations = 변화: { $points }
line-reviewing = { $count }수를 복기합니다.
line-reviewed =
    { $count ->
        [0] 복기에서 찾은 실수가 없습니다.
        [1] { $moves }번째 수가 실수입니다. 더 좋은 좌표나 hint를 입력하세요.
       *[other] { $moves }번째 수가 실수입니다. 더 좋은 좌표나 hint, 다음 실수는 mistake를 입력하세요.
    }
line-mistake = 실전에서 { PARTICLE($side, "은", "는") } { $point }에 두었습니다. { $remark }

line-places = { $side } { $point }.
line-threatens = { $side } { $point }, { $shape }.
line-passes = { $side } 패스.
line-taken-back = 무른 수: { $points }.
line-goes-on = 대국을 계속합니다.
line-rematch = 새 대국을 시작합니다.
line-ask = { $prompt }:

line-ask-timed = { $turn }, { $time } 남음
line-ask-cells = { $turn } ({ $cells })
line-ask-colour = { $turn } (black 또는 white)
line-ask-colour-or-add = { $turn } (black, white, 두 수 더 놓으려면 add)
line-ask-draw = { $name }의 무승부 제안. { $other }, yes 또는 no 입력
line-ask-discard = 편집이 저장되지 않았습니다. 저장은 save, 버리고 나가려면 yes, 아니면 no
line-ask-recover = { $date }의 초안에 미저장 편집이 있습니다. 복원은 yes, 나중에는 no, 버리려면 discard
line-ask-overwrite = 덮어쓰려면 yes, 다른 파일은 save 파일명, 아니면 no
line-ask-elsewhere = 새 연구로 저장하려면 yes, 다른 파일은 save 파일명, 아니면 no
line-ask-unsaved = { $prompt }, 미저장
line-ask-replay = { $number }/{ $count }수
line-ask-row = { $title }, { $number }/{ $count }
line-ask-move = 둘 자리
line-ask-solved = next 또는 quit 입력
line-ask-retried = next, new, quit 중 입력
line-ask-after-game = review, new, quit 중 입력

line-help-point = { $point } 같은 좌표(a1은 왼쪽 아래)
line-help-cell = 칸 번호(1은 왼쪽 위), 행과 열(2 3)
line-help-game = { $moves } 또는 undo, redo, hint, resign, board, help, quit 중에서 입력하세요.
line-help-network = { $moves } 또는 undo, draw, rematch, yes, no, resign, say 내용, board, help, quit 중에서 입력하세요.
line-help-replay = next, back, start, end, variation, 수 번호, 좌표, hint, board, help, quit 중에서 입력하세요.
line-help-drill = 좌표, undo, next, 문제 번호, hint, board, help, quit 중에서 입력하세요.
line-help-rows = next, back, start, end, 번호, board, help, quit 중에서 입력하세요.
line-help-open = open은 마지막으로 안내한 항목을 엽니다.
line-help-queries = 국면을 말로 들으려면: last, moves, stones, threats, row { $row }, column { $column }, around { $point }.
line-help-more-game = 그 밖에: draw는 무승부 제안, review는 실수 찾기, new는 새 대국입니다.
line-help-more-replay = 그 밖에: review는 실수 찾기, mistake는 다음 실수, close는 돌아가기, new는 새 대국입니다.
line-help-more-drill = 그 밖에: close는 돌아가기, new는 새 대국입니다.

line-unknown = 좌표도 명령도 아닙니다: "{ $text }". help를 입력하세요
line-not-a-cell = 없는 칸입니다: "{ $text }". 칸 번호는 1~9입니다
line-cell-outside = 판 밖입니다: "{ $text }". 행과 열은 1~3입니다
line-cell-taken = { $cell }번 칸은 이미 찼습니다
line-no-such-row = row 뒤에 1~{ $last }의 숫자를 입력하세요
line-no-such-column = column 뒤에 a~{ $last }의 글자를 입력하세요
line-no-review-here = 복기는 대국에서만 됩니다. 여기서는 hint를 쓰세요

line-no-move = 아직 둔 수가 없습니다.
line-empty-board = 판이 비어 있습니다.
line-stones =
    { $count ->
        [0] { $side }의 돌은 없습니다.
       *[other] { $side }의 돌 { $count }개: { $points }.
    }
line-forbidden = 흑의 금수: { $points }.
line-row = { $row }행: { $stones }.
line-column = { $column }열: { $stones }.
line-no-stones = 없음
line-run = { $side } { $points }
line-point-empty = { PARTICLE($point, "은", "는") } 비었습니다.
line-point-taken = { PARTICLE($point, "은", "는") } { $side }입니다.
line-along = { $name }: { $stones }.
line-along-row = 가로
line-along-column = 세로
line-along-rising = 오른쪽 위 대각선
line-along-falling = 오른쪽 아래 대각선
line-nothing-near = 근처 같은 줄에 돌이 없습니다.
line-threat = { $side }의 { $kind }({ $stones })
line-threat-answered = { $threat }. 막는 자리: { $answers }.
line-threat-unanswered = { $threat }. 한 수로는 막을 수 없습니다. 이어지는 자리: { $points }.

## What the rules refuse

side-black-within = 흑
side-white-within = 백
bad-move-outside = { PARTICLE($point, "은", "는") } 판 밖입니다
bad-move-occupied = { PARTICLE($point, "은", "는") } 이미 둔 자리입니다
bad-move-forbidden = { PARTICLE($point, "은", "는") } 흑의 금수입니다: { $foul }
bad-move-game-over = 이미 끝난 대국입니다
step-not-centre = 첫 수는 천원({ $centre })에 두어야 합니다
step-too-near = 흑의 두 번째 돌은 { $centre }에서 { $distance }칸 이상 떨어져야 합니다
step-must-choose = 먼저 흑백을 골라야 합니다
step-no-such-choice = 지금은 고를 수 없습니다
bad-rules-size = 판 크기는 3~26이어야 합니다 (입력: { $size })
bad-rules-win = { $size }줄 판의 승리 길이는 3~{ $size } 사이여야 합니다 (입력: { $win })
bad-rules-needs-five = { $rule }의 승리 길이는 5입니다 (입력: { $win })
bad-rules-unknown = 없는 규칙입니다: "{ $name }" (freestyle, standard, renju, caro, caro-exact)
opening-unknown = 없는 오프닝입니다: "{ $name }" (free, pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8, taraguchi-10)
opening-board-too-small = { $opening } 오프닝에는 { $size }줄 이상의 판이 필요합니다
opening-win-too-short = swap2 오프닝은 승리 길이가 4 이상이어야 합니다
not-a-point = 좌표가 아닙니다: "{ $text }" (b2처럼 열 글자와 1부터 세는 행 번호)

## Files

at-line = { $line }행: { $reason }
illegal-move = { $number }수({ $point }): { $reason }
limit-mebibytes = 파일당 { $most } MiB 한도를 넘습니다
limit-games = 파일당 { $most }국 한도를 넘습니다
limit-nesting = 변화 중첩 { $most }단계 한도를 넘습니다
limit-depth = 한 수순의 노드 { $most }개 한도를 넘습니다
limit-moves = 대국당 { $most }수 한도를 넘습니다
limit-plain-text = 수순 목록이나 rec 파일의 { $most }바이트 한도를 넘습니다
limit-words = 수순 목록의 { $most }단어 한도를 넘습니다
limit-listed-games = 수순 목록의 { $most }국 한도를 넘습니다
limit-name = 속성 이름의 { $most }자 한도를 넘습니다
file-no-game = 대국이 없습니다: SGF, RenLib, psq, rec, rif, 판 그림도, "h8 i9" 같은 수순 목록도 아닙니다
file-no-such-game = { $number }번 대국은 없습니다 (파일에 { $count }국)
file-empty = 빈 파일입니다
file-compressed = 압축 파일입니다. 먼저 압축을 푸세요
file-unread-moves = 대국에 수순이 없는데 "{ $text }" 부분이 잘못 놓인 수순으로 보입니다
file-rectangular = 직사각형 판입니다({ $width }x{ $height }). 정사각형 판만 지원합니다
file-go-by-number = 바둑 기보입니다({ $size }x{ $size }, GM[1]). 그래도 읽으려면 --rule을 지정하세요
file-go-by-komi = 바둑 기보입니다({ $size }x{ $size }, 덤 있음). 그래도 읽으려면 --rule을 지정하세요
file-other-game = GM[{ $value }]: 오목이 아닙니다. 그래도 읽으려면 --rule을 지정하세요
file-unopened-game = SGF 기보의 시작은 "(;"여야 합니다
file-unclosed-game = 기보가 잘렸습니다: ")" 누락
file-unclosed-value = 기보가 잘렸습니다: "]" 누락
file-swallowed-move = { $lost }] 앞에 { $name } 속성을 닫는 "]"가 없습니다
file-not-a-property = B[hh] 같은 SGF 속성이 아닙니다: "{ $text }"
file-outside-node = { $name } 앞에 ";" 누락
file-two-moves = 한 노드에 두 수가 있습니다: ";" 누락
file-moves-after-game = 기보를 끝내는 ")" 뒤에 수가 있습니다
file-not-a-size = SZ[{ $value }]: 판 크기가 아닙니다
file-size-changed = SZ가 { $size }x{ $size } 판의 크기를 바꿉니다
file-not-a-colour = PL[{ $value }]: 흑도 백도 아닙니다
file-sgf-point = { $name }[{ $value }]: { $size }x{ $size } 판의 좌표가 아닙니다
file-missing-header = psq 헤더가 없습니다
file-damaged-header = 위의 psq 헤더가 손상되었습니다. 올바른 예: "Piskvorky 15x15, 11:11, 0"
file-numbers-without-header = 숫자 좌표 위에는 psq 헤더(1부터 셈)나 rec 파일의 두 이름(0부터 셈)이 있어야 합니다
file-psq-move = 수가 아닙니다: "{ $text }" (x,y 또는 x,y,밀리초)
file-outside-board = { $x },{ $y }: { $size }x{ $size } 판 밖입니다
file-broken-xml = XML 오류: { $cause }
file-unopened-element = 기보는 <game>으로 시작해야 합니다
file-unclosed-element = 기보가 잘렸습니다: </game> 누락
file-unknown-element = 이 <game>에 수순이 없습니다: rif는 <move>, RenjuOffline은 <board>에 적습니다
file-uneven-row = 그림의 이 줄은 { $points }칸인데 가운데 줄은 { $usual }칸입니다
file-misnumbered-row = 이 줄의 번호가 윗줄과 이어지지 않습니다. 그림에서 줄이 빠진 듯합니다
file-diagram-not-square = 그림이 { $width }x{ $height }입니다. 판의 일부라면 열 문자와 줄 번호가 필요합니다
file-unknown-sign = 그림의 "{ $sign }" 기호를 모릅니다. 흑은 X, 백은 O, 빈 곳은 마침표(.)로 쓰세요
file-bad-set-up = 돌을 배치할 수 없습니다: { $reason }
file-not-only-moves = 수순이 아니라 배치된 국면입니다. 파일로 여세요
file-not-a-point = { $number }수: h8 같은 좌표가 아닙니다: "{ $word }"
file-between-moves = 수 사이에 낀 내용: "{ $text }"
file-after-result = { $number }수가 결과 뒤에 나옵니다
file-misnumbered = { $number }수의 번호가 { $given }입니다
file-number-without-move = { $number }번에 수가 없습니다
file-wrong-colour = { $number }수는 { PARTICLE($other, "이", "가") } 아니라 { $mover }의 수입니다
file-uneven-colours = 번갈아 둘 수 없습니다: 흑은 { $black }수, 백은 { $white }수입니다
file-unclosed-bracket = { $number }수: "{ $bracket }" 괄호가 닫히지 않았습니다
file-white-column-first = 표에 백의 열이 먼저 나옵니다. 흑이 먼저 둡니다
file-several-fifths = 5수가 여러 개입니다. 두지 않은 자리는 괄호에 넣으세요
file-ambiguous-dash = 수 사이의 줄표나 빗금은 패스일 수도 후보일 수도 있습니다. "pass"라고 쓰거나 지우세요
file-one-game-or-two = 두 번째 대국일 수 있습니다. 위에 "Game 2"라고 쓰거나 빈 줄을 지우세요
file-several-games = { $count }국의 수순입니다. 한 국만 주세요
file-link-without-moves = 대국이 없습니다: { $link } 링크에 수순이 없으니 기보 내용을 붙여 넣으세요
file-connect-six = [C6]은 오목이 아닌 육목입니다
assumed-size-overruled = 파일의 판 크기가 { $stated }이므로 { PARTICLE($hint, "은", "는") } 쓰지 않습니다
assumed-win-overruled = 파일의 승리 길이가 { $stated }이므로 { PARTICLE($hint, "은", "는") } 쓰지 않습니다
assumed-rule-overruled = 파일의 규칙이 { $stated }이므로 { PARTICLE($hint, "은", "는") } 쓰지 않습니다
assumed-rule-inferred = { $line }행: { $usual }에서는 { $ended }수에 끝나는데 대국이 이어지므로 { PARTICLE($rule, "으로", "로") } 읽습니다
assumed-unknown-rule = "{ $name }" 규칙을 몰라 { PARTICLE($rule, "을", "를") } 씁니다 (--rule로 변경)
assumed-guessed-size = 판 크기가 없어 { $size }x{ $size } 판으로 추정합니다 (--size로 지정)
assumed-guessed-turn = 차례가 적혀 있지 않아 돌 수에 따라 { $side } 차례로 봅니다
assumed-part-of-board = 그림을 { $size }x{ $size } 판의 일부로 보고 나머지는 비워 둡니다
assumed-whole-board = 그림을 { $size }x{ $size } 판 전체로 봅니다. 일부라면 열 문자와 줄 번호가 필요합니다
assumed-other-coordinates = 그림의 좌표 방식이 다릅니다. 왼쪽 아래를 a1로 하여 그린 대로 읽습니다
assumed-labelled-points = 그림의 { $text } 표시는 돌이 아니라 빈 곳의 라벨로 읽습니다
assumed-crosses-are-black = O가 더 많지만 X를 흑으로 읽습니다
assumed-guessed-rule = 규칙이 없어 { $rule } 규칙으로 추정합니다 (--rule로 지정)
assumed-guessed-encoding = { $name } 인코딩으로 추정합니다 (--encoding으로 지정)
assumed-undecoded = { $name } 인코딩에 맞지 않는 바이트가 있습니다 (--encoding으로 다른 인코딩 지정)
assumed-unread-opening = { $line }행: { $property }에 오프닝 수가 있을 수 있으나 판에는 놓지 않습니다
assumed-illegal-last-move = { $line }행: { $number }수({ $x },{ $y })는 이미 둔 자리이거나 판 밖입니다. 이 수는 두지 않고 { $mover }의 패로 합니다
assumed-misnamed-file = 파일 이름의 결과가 대국과 맞지 않아 쓰지 않습니다
assumed-read-as-title = { $line }행은 수순이 아닌 제목으로 읽습니다: "{ $text }"
assumed-read-as-comment = { $line }행: "{ $text }" 부분은 수순이 아닌 주석으로 읽습니다
assumed-more-unplayed = 비슷한 알림 { $count }건 더
assumed-joined = 빈 줄이 있지만 { $line }행은 같은 대국의 계속으로 읽습니다
assumed-seats-swapped = 흑백을 바꿨으므로 이름과 점수는 자리 기준으로 읽습니다
assumed-odd-sign = { $line }행: 앞에 { $signs } 기호가 있지만 { PARTICLE($word, "을", "를") } 다음 수로 읽습니다
assumed-may-be-labels = { $line }행: "{ $text }" 부분은 번호나 이름이 아닌 수순으로 읽습니다
assumed-unclear-result = 결과가 두 가지로 읽혀 쓰지 않습니다
no-home = 홈 폴더가 없습니다. GOMOKU_HOME을 설정하세요
store-save = 대국이 저장되지 않습니다: { $cause } ({ $folder })
store-no-save-folder = 대국이 저장되지 않습니다: { $cause }
store-passed-over = { $file } 재개 실패: { $cause }
store-delete = 대국 삭제 실패: { $cause }
store-delete-study = 삭제 실패: { $cause }
store-keep-study = 연구 저장 실패: { $cause }
store-keep-setting = 설정 저장 실패: { $cause }
store-read-progress = 진도를 읽지 못했습니다: { $cause }
store-keep-progress = 진도가 저장되지 않습니다: { $cause }
unread-line = { $file }의 { $line }행을 읽지 못했습니다. 나머지는 유효합니다
unread-lines = { $file }의 { $first }행 외 { $more }줄을 읽지 못했습니다. 나머지는 유효합니다
load-too-large = 저장 대국의 1 MiB 한도를 넘습니다
load-not-a-save = gomoku가 저장한 대국이 아닙니다. "gomoku open"을 써 보세요
load-damaged-draft = 초안이 손상되었습니다
load-later-draft = 초안이 버전 { $version }이어서 더 새로운 gomoku가 필요합니다
load-draft-in-use = 다른 gomoku가 이 초안을 쓰고 있습니다
load-later-version = 새 gomoku가 형식 버전 { PARTICLE($version, "으로", "로") } 저장했습니다. 이 프로그램은 버전 { $own }까지 읽습니다
load-no-player = 대국자 { $property } 누락
load-bad-value = 잘못된 값: { $property }[{ $value }]
load-bad-time = 잘못된 시간: [{ $value }]
load-setup-in-opening = { $opening } 오프닝에는 배치한 돌이 없어야 합니다
load-not-played = 대국 중간에 패스나 배치한 돌이 있습니다
load-step = { $number }단계: { $cause }
load-bad-codes = 코드가 든 .host 파일을 읽을 수 없습니다

## The network

offer-kind-undo = 무르기
offer-kind-draw = 무승부
offer-kind-rematch = 재대국
net-bad-address = 주소가 아닙니다: "{ $text }" (예: my-laptop, 192.168.1.5:19019, [::1]:19019)
net-no-such-host = { $name } 호스트를 찾을 수 없습니다
net-port-busy = { $port } 포트는 사용 중입니다. --listen ADDR:PORT로 바꾸세요 (0은 자동)
net-listen = { $address } 수신 실패: { $cause }
net-same-codes = 대국 코드와 관전 코드는 달라야 합니다
net-unfit-game = 네트워크로 둘 수 없는 대국입니다: { $cause }
net-refused = 연결 거부: { $address }에 열린 대국이 없습니다
net-unreachable = { $address } 연결 실패: { $cause }
net-wrong-code = 틀린 코드입니다 (참가용과 관전용이 다릅니다)
net-other-version = 프로토콜 버전이 호스트는 { $version }, 이쪽은 { $own }입니다. 오래된 쪽을 업데이트하세요
net-outdated-host = 호스트의 gomoku가 오래되어 업데이트가 필요합니다
net-seat-taken = 자리가 찼습니다 (내 자리라면 같은 이름을 쓰고, 주소가 바뀌었다면 1분 기다리세요)
net-full = 관전석이 가득 찼습니다
net-not-gomoku = 그 주소의 상대는 gomoku 호스트가 아닙니다
net-dismissed = 호스트가 연결을 끊었습니다: { $cause }
net-link = 호스트와 통신 실패: { $cause }
net-system = 네트워크 준비 실패: { $cause }
peer-closed = 연결이 닫혔습니다
peer-silent = 제때 응답하지 않았습니다
peer-stalled = 보낸 데이터를 읽지 않습니다
peer-oversized = { $size }바이트 프레임을 보냈습니다 (한도 { $most })
peer-foreign = gomoku 프로토콜을 쓰지 않습니다
peer-tampered = 도중에 손상되거나 바뀐 데이터가 왔습니다
peer-malformed = 형식이 틀린 메시지입니다
peer-unexpected = 순서에 맞지 않는 메시지입니다
peer-flood = 메시지가 너무 많습니다
peer-out-of-turn = 차례가 아닌데 두었습니다
peer-illegal = 규칙 위반입니다: { $cause }
net-restored = 게스트의 대국 사본에서 복원했습니다: { $steps }
net-game-replaced = 호스트의 대국이 여기와 달라 그것으로 바꿨습니다
net-older-rules = 상대의 오래된 gomoku는 이를 무승부로 봅니다. 상대의 업데이트가 필요합니다
net-dropped = { $peer } 연결 끊음: { $cause }
net-dropped-watcher = 관전자 { $peer } 연결 끊음: { $cause }
net-turned-away = { $peer } 거절함: { $cause }
rejected-code = 코드가 틀렸습니다
rejected-version = 프로토콜 버전이 다릅니다
rejected-outdated = 상대의 gomoku가 오래되어 업데이트가 필요합니다
rejected-seat = 자리가 찼습니다
rejected-full = 관전석이 가득 찼습니다
refused-not-over = 아직 대국 중입니다
refused-nothing-to-undo = 무를 내 돌이 없습니다
refused-offer-open = { $offer } 제안의 답을 기다립니다
refused-no-offer = 답할 제안이 없습니다
refused-empty-chat = 보낼 내용이 없습니다
refused-long-chat = 채팅은 한 줄에 { $most }자까지입니다
refused-too-fast = 너무 빠릅니다. 잠시 기다리세요
refused-not-connected = 아직 연결 전입니다
offer-accepted = { $offer } 제안이 수락되었습니다
offer-declined = { $offer } 제안이 거절되었습니다
offer-void = 대국이 진행되어 { $offer } 제안은 무효입니다
net-late = 착수가 늦었습니다. 대국이 이미 진행되었습니다
code-empty = 코드가 비었습니다
code-too-long = 코드는 { $most }자까지입니다
code-control = 코드에 제어 문자는 쓸 수 없습니다

## Outside engines

engine-none = --vs-engine에 지정된 엔진이 없습니다
engine-bad-command = 엔진 명령이 비었거나 따옴표가 닫히지 않았습니다
engine-spawn = { $name } 실행 실패: { $cause }
engine-win-length = { $name } 엔진은 { $win }목이 아닌 5목만 둡니다
engine-crashed = { $name } 비정상 종료
engine-crashed-with = { $name } 비정상 종료 ({ $status })
engine-hung = { $name } 멈춤: { $seconds }초간 응답 없음
engine-flooded = { $name } 엔진이 응답 없이 출력만 쏟아냅니다
engine-refused = { $name } 대국 거부: { $cause }
engine-illegal = { $name }의 잘못된 응답: { $cause }
engine-not-a-point = 좌표(x,y)가 아닙니다: "{ $text }"
engine-stopped = { $name } 중지됨

## Tournament openings

opening-name =
    { $code } { $code ->
        [D1] 한성
        [D2] 계월
        [D3] 소성
        [D4] 화월
        [D5] 잔월
        [D6] 우월
        [D7] 금성
        [D8] 송월
        [D9] 구월
        [D10] 신월
        [D11] 서성
        [D12] 산월
        [D13] 유성
        [I1] 장성
        [I2] 협월
        [I3] 항성
        [I4] 수월
        [I5] 유성
        [I6] 운월
        [I7] 포월
        [I8] 람월
        [I9] 은월
        [I10] 명성
        [I11] 사월
        [I12] 명월
       *[I13] 혜성
    }

fifth = { $letter } { $point }
fifths = 5수 후보: { $fifths }
fifths-title = 제시된 5수 후보
zone-square = 중앙 { $side }x{ $side }({ $from }~{ $to })
title-opening = { $game }: { $name }
colours-open = 흑백 미확정
outcome-passes = { $result } (양쪽 모두 패스)

command-swap = 흑백 스왑
command-keep-colour = 스왑하지 않기
command-offer-ten = 5수 후보 10개
command-declare = 5수 후보 개수 선언
command-type-fifth = 후보 글자 입력
command-next-fifth = 다음 후보
command-previous-fifth = 이전 후보
command-pass = 패스
key-declare = 선언
key-declare-more = 더 많이
key-offer = 제시
key-select = 선택
key-fifth = 후보
key-letter = 글자
choice-keep = { $side } 유지
choice-swap = { PARTICLE($side, "으로", "로") } 스왑
choice-offer-ten = 5수 후보 10개
prompt-fifth-count = 후보 개수:
prompt-fifth-letter = 글자나 좌표:

form-tournament = { $game }, { $opening }
about-tournament-renju = 흑은 삼삼, 사사, 장목이 금수입니다. 대회 오프닝을 쓰며, 추가 설정에서 바꿀 수 있습니다.
about-rif = 세 수 뒤에 스왑합니다. 4수 뒤 흑이 5수 후보 둘을 내고 백이 하나를 고릅니다.
about-yamaguchi = rif와 같지만, 시작하는 쪽이 5수 후보 개수를 선언합니다.
about-soosorv-8 = rif와 같지만, 백이 4수와 함께 후보 1~8개를 선언하고 흑이 다시 스왑할 수 있습니다.
about-taraguchi-10 = 범위를 넓혀 가며 5수까지 매 수 스왑할 수 있습니다. 또는 흑이 후보 10개를 냅니다.
about-side-swaps = 흑이 시작합니다. 오프닝 중 흑백이 바뀔 수 있습니다.

turn-swap = { $name }: 스왑 또는 { $side } 유지
turn-declare = { $name }: 5수 후보 개수 선언
turn-offer = { $name }: 5수 후보 제시 { $number }/{ $count }
turn-select = { $name }: 5수 고를 차례

task-place-one-more = 한 수를 더 놓으세요. 그다음 상대가 흑백을 고릅니다
task-within = { $number }수는 { $square } 안에 둡니다
task-choose = 다음은 { $side } 차례
task-swap-fifths =
    { $count ->
        [1] 흑은 후보 없이 5수를 둡니다
       *[other] 흑은 5수 후보 { $count }개를 내야 합니다
    }
task-swap-or-ten = 다음은 5수 하나에 다시 스왑, 또는 스왑 없이 후보 10개입니다
task-declare = 흑이 낼 5수 후보 개수(1~{ $most })입니다. 상대가 먼저 스왑할 수 있습니다
task-fourth =
    { $count ->
        [1] 4수는 자유입니다. 이어서 흑이 5수를 둡니다
       *[other] 4수는 자유입니다. 이어서 흑이 후보 { $count }개를 냅니다
    }
task-fourth-declare = 4수는 자유입니다. 이어서 5수 후보 개수를 선언하세요
task-offer = 대칭이 아닌 후보 { $count }개를 내세요. 백이 고릅니다
task-select = 흑의 5수를 고른 뒤 6수를 두세요
task-after-pass = 나도 패스하면 무승부입니다
news-and-task = { $news }. { $task }

chose-swap = { $name }: { PARTICLE($side, "으로", "로") } 스왑
chose-keep = { $name }: { $side } 유지
chose-ten = { $name }: 후보 10개 선택
chose-count = { $name }: 후보 { $count }개 선언
chose-offer = { $name }: { $fifth } 제시
chose-fifth = { $name }: { $fifth } 선택
chose-pass = { $name }: 패스

line-opening = 주형: { $name }
line-ask-swap = { $turn } (swap 또는 keep)
line-ask-swap-or-ten = { $turn } (swap, keep, 후보 10개를 내려면 ten)
line-ask-declare = { $turn } (1~{ $most })
line-ask-select = { $turn } (글자나 좌표)
line-decision-taken-back = 마지막 결정을 물렀습니다.
line-help-opening = 오프닝에서는 안내에 따라 swap이나 keep, 5수 후보 개수, 후보의 글자를 입력하세요.
line-help-pass = pass로 차례를 넘깁니다. 연속 두 번이면 무승부입니다.

opening-needs-renju = { $opening } 오프닝은 15줄 판의 렌주룰에서만 씁니다
step-too-far = 이 돌은 { $square } 안에 두세요
step-must-declare = 지금은 5수 후보 개수(1~{ $most })를 선언해야 합니다
step-must-offer = 먼저 5수 후보를 내야 합니다
step-not-offered = { PARTICLE($point, "은", "는") } 제시된 후보가 아닙니다
step-already-offered = { PARTICLE($point, "은", "는") } 이미 후보입니다
step-symmetric = { PARTICLE($point, "은", "는") } 후보 { $letter }의 { PARTICLE($twin, "과", "와") } 대칭입니다
step-pass-in-opening = 오프닝이 끝나기 전에는 패스할 수 없습니다
step-pass-too-early = 처음 세 수 안에는 패스할 수 없습니다
step-pass-outside-renju = 패스는 렌주 전용입니다
no-such-fifth = 후보의 글자는 A~{ $last }입니다

refused-too-many-passes = 네트워크 대국에서는 더 패스할 수 없습니다

## The study board

command-study = 이 국면 연구
command-studies = 연구
command-delete-study = 이 연구 삭제
command-next-fork = 다음 분기나 주석
command-previous-fork = 이전 분기나 주석
command-elsewhere = 다른 수순의 같은 국면
command-find = 주석이나 라벨 찾기
command-comment = 주석 쓰기
command-label = 라벨 붙이기
command-mark = 자리에 표시
command-grade = 호수/악수 표시
command-name-move = 이 수에 이름 붙이기
command-study-rule = 연구의 규칙 바꾸기
command-add-pass = 패스 추가
command-delete-move = 이 수부터 삭제
command-promote = 변화 올리기
command-undo-edit = 편집 취소
command-redo-edit = 편집 재실행
command-save-study = 연구 저장
command-save-as = 다른 파일에 저장
command-versions = 이전 버전 복원
command-discard-draft = 초안 버리기
command-name-study = 연구 이름 짓기
command-set-up = 국면 배치
command-black-stones = 흑돌
command-white-stones = 백돌
command-other-to-move = 차례 바꾸기
command-remove-stone = 돌 치우기
command-clear = 판 비우기
command-rotate = 연구 회전
command-mirror = 연구 뒤집기
command-shift = 연구 옮기기
command-paste = 수순/링크 붙여넣기
command-copy-moves = 수순 목록으로 복사
command-analyse = 멈출 때까지 분석
command-win-by-fours = 풀기: VCF
command-win-by-threes = 풀기: VCT
command-defences = 풀기: 수비 찾기
command-even-move = 가장 균형 잡힌 수 찾기
command-more-lines = 분석 수순 늘리기
command-fewer-lines = 분석 수순 줄이기
command-step-line = 수순 따라가기
command-add-line = 이 수순을 기보에 추가
command-practise = 준비한 수순 연습
command-other-side = 반대쪽으로 연습
command-reveal = 정답 보기
command-next-line = 다음 수순

key-add-line = 기보에 추가
key-add-or-remove = 놓기/치우기
key-analyse = 분석
key-comment = 주석
key-done = 완료
key-find = 찾기
key-label = 라벨
key-line = 수순
key-lines = 개수
key-mark = 표시
key-name = 이름
key-new-line = 줄 바꿈
key-next-line = 다음 수순
key-other-side = 반대쪽
key-practise = 연습
key-reveal = 정답
key-see-line = 수순 보기
key-set-up = 배치
key-shift = 옮기기
key-solve = 풀기
key-studies = 연구

line-help-study = 편집: pass, delete, promote, revert, save. comment, find, name, paste는 뒤에 내용을 씁니다.
line-help-saving = 파일: save 파일명, versions, restore N. studies는 열린 연구 목록, study N은 그리로 이동합니다.
line-help-grades = 그 밖에: grade 뒤에 !!, !, ?, ??, none. title 뒤에 수 이름. rule 뒤에 renju 같은 규칙.

prompt-label = 라벨:
prompt-move-name = 수 이름:
prompt-find = 찾기:
prompt-study-name = 이름:
prompt-file = 파일:
prompt-moves = 수순이나 링크:

ask-overwrite = 덮어쓸까요?
ask-overwrite-text = 디스크의 파일이 바뀌었습니다. 여기에 저장하면 그 변경이 사라집니다.
ask-unsaved = 저장하지 않고 나갈까요?
ask-unsaved-text = 편집 내용이 저장되지 않았습니다.
ask-unsaved-file = { $file }의 편집 내용이 저장되지 않았습니다.
ask-recover = 편집을 복원할까요?
ask-recover-text = { $date }의 초안에 이 파일에 저장하지 않은 편집이 있습니다.
ask-elsewhere = 다른 곳에 저장할까요?
ask-delete-study-text = 이 연구와 이전 버전은 복구할 수 없습니다.
ask-delete-draft-text = 이 초안의 편집은 복구할 수 없습니다.

studies-title = 연구
studies-new = 새로: { $game } { $size }x{ $size }
studies-open = { $name } (열림)
studies-unsaved = { $name } (미저장)
studies-replaced = { $name } (복원 전)
studies-draft = { $name } (초안)
studies-none-open = 열린 연구가 없습니다
versions-title = 이전 버전
versions-row = { $date }, { $bytes }바이트
versions-none = 아직 이전 버전이 없습니다
versions-status = 지금 내용도 버전으로 남습니다

study-new = { $game } 연구
study-board = { $game } { $size }x{ $size }
study-saved = 저장됨
study-saving = 저장 중
study-unsaved = 미저장
study-comment = 주석
study-blank = { $place } 키로 수를 두고 { $set_up } 키로 돌을 배치합니다. 수순이나 링크도 붙여 넣을 수 있습니다. 편집은 늘 저장됩니다.
study-blank-file = { $place } 키로 수를 두고 { $set_up } 키로 돌을 배치하고 { $save } 키로 저장합니다.
study-set-up = 배치
study-set-up-brief = 1 흑, 2 백, 3 차례, 4 회전, 5 뒤집기, 6 옮기기, 7 비우기
study-elsewhere = 다른 수순 { $count }개에도 있음 ({ $key } 이동)
study-elsewhere-moves = 다른 수순의 수({ $key }): { $points }
grade-very-good = 묘수
grade-good = 호수
grade-interesting = 재미있는 수
grade-doubtful = 의문수
grade-bad = 악수
grade-very-bad = 대악수
study-elsewhere-comment = 다른 수순에서: { $text }
study-rule-guessed = 규칙은 추정 ({ $key } 변경)
study-rule-set = 규칙 변경: { $rule }
study-no-other-rule = 이 판과 주 수순에 맞는 다른 규칙이 없습니다
study-rule-unfit = 이 판에 맞지 않는 규칙입니다: { $rule }
study-nothing-to-grade = 여기에는 평가할 돌이 없습니다
study-misspelt = grade 뒤에는 !!, !, ?, ??, none, rule 뒤에는 freestyle, standard, renju, caro, caro-exact를 씁니다

study-undone = 취소함: { $change }
study-redone = 재실행: { $change }
change-moves = 수 추가
change-deletion = 수 삭제
change-promotion = 변화 올리기
change-comment = 주석
change-label = 라벨
change-mark = 표시
change-grade = 수 평가
change-move-name = 수 이름
change-rule = 규칙
change-set-up = 돌 배치
change-transform = 연구 전체 옮기기
change-draft = 초안의 편집

study-deleted-moves = { $count }수를 삭제했습니다
study-deleted-commented = { $count }수와 주석 { $comments }개를 삭제했습니다
study-promoted = 이 변화가 분기의 첫 번째가 되었습니다
study-pasted = { $count }수 붙여 넣음
study-found = 찾음: { $number }/{ $count }
study-farewell = 연구 저장 위치: { $path }
study-farewell-file-draft = { $file }의 편집은 저장되지 않았습니다. 다시 열면 초안에서 복원할 수 있습니다: { $draft }
study-farewell-draft = 편집은 저장되지 않았습니다. "gomoku study"로 초안을 열 수 있습니다: { $draft }
study-farewell-unsaved = 연구의 마지막 편집은 저장되지 않았습니다.
filing-not-saved = { $file } 저장 안 됨: { $cause }
obstacle-changed = 디스크의 파일이 바뀌었습니다
obstacle-loses = 다음을 잃게 됩니다: { $lost }
obstacle-format = 읽기만 가능한 형식입니다
obstacle-unreadable = 다시 열 수 없게 됩니다 ({ $cause })
obstacle-saved-game = 저장된 대국은 둔 그대로 남깁니다
obstacle-taken = { $file } 파일이 이미 있습니다
filing-no-draft = 초안 저장 실패: { $cause }
filing-no-version = 저장했지만 이전 버전은 남기지 못했습니다: { $cause }
filing-no-such-version = 그런 버전은 없습니다. 목록은 versions
filing-draft-discarded = 초안을 버렸습니다
filing-recovered = 초안의 편집을 복원했습니다
filing-restored = 이전 버전을 복원했습니다
filing-restored-unsaved = 이전 버전입니다. 저장하면 파일에 되돌립니다

study-bad-name = 빈 이름, 점으로 시작하는 이름, / \ : * ? " < > | 문자는 쓸 수 없습니다
study-breaks-main-line = 그러면 주 수순을 둘 수 없습니다: { $cause }
study-is-main-line = 이미 주 수순입니다
study-no-moves = 수순이 없습니다
study-not-elsewhere = 다른 수순에는 없는 국면입니다
study-not-found = 주석과 라벨에 없습니다: "{ $text }"
study-nothing-to-delete = 여기에는 삭제할 돌이 없습니다
study-nothing-to-practise = 아직 연습할 수순이 없습니다
study-nothing-to-redo = 재실행할 편집이 없습니다
study-nothing-to-undo = 취소할 편집이 없습니다
study-off-the-board = 어느 수순의 돌이나 표시가 판을 벗어납니다
study-other-size = { $size }x{ $size } 판의 수순입니다. 새 연구에 붙여 넣으세요

search-begun = 탐색 중...
search-even = 균형 잡힌 수, 깊이 { $depth }
search-fours = VCF
search-threes = VCT
search-defences = 수비
search-ended = { $title }: 완료
search-line = { $point }: { $outlook }
search-wins-in = 승 { $moves }
search-loses-in = 패 { $moves }
search-no-fours = { $side }에게 VCF가 없습니다.
search-no-threes = { $side }에게 VCT가 없습니다.
search-unknown = 판정할 수 없습니다.
search-no-threat = { $side }에게 VCT 위협이 없습니다.
search-threat =
    { $moves ->
        [1] { PARTICLE($side, "이", "가") } 바로 이기려 합니다.
       *[other] { PARTICLE($side, "이", "가") } { $moves }수 만에 이기려 합니다.
    }
search-holding = { $side }의 수비: { $points }
search-undecided = 미판정(?): { $count }
search-no-defence = { PARTICLE($side, "은", "는") } 막을 수 없습니다.

practice-title = { PARTICLE($side, "으로", "로") } 연습
practice-lines = 익힌 수순: { $count }
practice-moves = 한 번에 정답: { $found }/{ $count }
practice-begun = { PARTICLE($side, "으로", "로") } 준비한 수를 찾으세요.
practice-right = { $point } 정답. 다음은?
practice-mirrored = { $point } 정답. 연구에는 대칭인 { PARTICLE($own, "이", "가") } 있습니다. 다음은?
practice-wrong = { PARTICLE($point, "은", "는") } 연구에 없습니다. 다시 해 보세요.
practice-bad = { PARTICLE($point, "은", "는") } 악수나 패배로 표시되어 있습니다. 다시 해 보세요.
practice-turned = { $point } 정답. 연구에는 방향이 다른 수순에 있습니다. 다음은?
practice-revealed = 연구의 수: { $points }
practice-learned = 끝까지 틀리지 않고 두었습니다.
practice-comes-again = 수순이 끝났습니다. 나중에 다시 나옵니다.
practice-all-learned = { $side }의 수순을 모두 익혔습니다.

## RenLib libraries

file-library-version = RenLib { $major }.{ $minor } 라이브러리입니다. 3.4까지만 읽습니다
file-library-cut-short = 라이브러리가 잘렸습니다
file-library-point = 라이브러리 손상: { $offset }번째 바이트가 판의 좌표가 아닙니다
file-after-library = 라이브러리 손상: 트리가 { $offset }번째 바이트에서 끝나는데 파일이 이어집니다
assumed-library-rule = 주 수순이 렌주룰에 어긋나 라이브러리를 { PARTICLE($rule, "으로", "로") } 읽습니다
assumed-main-line-cut = 주 수순의 { $number }수는 둘 수 없어 변화로 남깁니다
assumed-library-ends-early = 수가 더 있어야 할 곳에서 라이브러리가 끝납니다. 잘렸을 수 있습니다
assumed-moves-in-one-node = { $line }행: 한 노드에 여러 수가 있어 적힌 순서대로 둡니다
assumed-resigning-move = { $line }행: { $text } 부분은 착수가 아닌 기권으로 읽습니다
library-size = RenLib 라이브러리는 15x15 판인데 이 판은 { $size }x{ $size }입니다
library-in-utf8 = 글자는 UTF-8이지만 RenLib은 Windows 코드 페이지로 표시합니다. --lib-encoding으로 euc-kr 등을 지정하세요
library-cannot-spell = { $encoding } 인코딩에 없는 글자가 있습니다. --lib-encoding을 빼면 UTF-8로 씁니다

## What a format cannot hold, as items of a list

dropped-setup = 배치(그 돌은 첫 수순으로 바뀜)
dropped-later-setup = 중간의 배치와 그 뒤의 수
dropped-from-pass = { $number }수의 패스와 그 뒤 전부
dropped-size = 판 크기({ $size })
dropped-numbers = 마지막 배치 이전의 수순 번호
dropped-win = 승리 길이({ $win })
dropped-rule = 규칙({ $rule })
dropped-variations = 변화
dropped-comments = 주석
dropped-marks = 라벨과 표시
dropped-other-marks = 방금 둔 돌의 가위표 외의 표시
dropped-players = 대국자 이름
dropped-result = 기록된 결과
dropped-title = 제목, 대회, 날짜
dropped-times = 시간
dropped-properties = 기타 속성({ $names })
dropped-layout = 파일 고유의 배치와 표기
dropped-encoding = { $name } 인코딩(새 글에는 UTF-8 필요)
dropped-undecoded = 글자로 읽지 못한 바이트
dropped-library-version = 라이브러리 버전(이 편집에는 RenLib 3.4 필요)
dropped-code-page = RenLib에서의 올바른 글자 표시(새 글은 UTF-8)
dropped-node-names = 수 이름(주석의 한 줄이 됨)
unwritable-format = 이런 종류의 파일에는 편집을 저장할 수 없습니다
unwritable-unreadable = 다시 열 수 없게 되므로 쓰지 않았습니다: { $reason }
show-player = { $side }: { $name }
show-result = 기록된 결과: { $result }
won = { $side } 승
won-by-resignation = { $side } 기권승
won-on-time = { $side } 시간승
column-number = 수
column-side = 차례
column-point = 자리
column-chance = 승률

## gomoku convert

convert-no-format = { $path }: 이름으로 형식을 알 수 없습니다. --to로 sgf, lib, psq, moves, html, svg, png 중에서 지정하세요
convert-not-to-terminal = 텍스트 형식이 아니라 터미널에 쓰지 않습니다. 파일을 지정하세요
convert-cannot-draw = 판을 그릴 수 없습니다
convert-dropped = 제외됨: { $list }
convert-other-games = { $count }국 중 첫 대국 외 전부(--game으로 선택)
convert-broken-games = { $count }국 중 읽을 수 없는 { $broken }국
convert-in-game = { $number }번 대국: { $remark }

## Pasted games

assumed-not-by-colour = { $line }행과 그다음 수들은 한 목록으로 읽습니다. 줄마다 한쪽의 수라면 앞에 "Black:", "White:"를 붙이세요
assumed-indented = { $line }행은 들여썼지만 대국의 계속으로 읽습니다. 변화는 괄호에 넣으세요

## The explorer: reading

limit-database = 데이터베이스의 파일당 { $most } MiB 한도를 넘습니다
explorer-progress = 기보 읽는 중: { $percent }% ({ $count })
explorer-broken-file = { $path }: { $reason }
explorer-broken-game = { $path }, { $number }번 대국: { $reason }
explorer-broken = 손상된 대국이나 파일 { $count }개를 빼고 { $read }국을 읽었습니다
explorer-doubts =
    { $count ->
        [1] { $path }, { $number }번 대국: { $note }
       *[other] { $count }국에 알림이 있습니다. 예: { $path }, { $number }번 대국: { $note }
    }
explorer-all-broken = 읽은 대국이 없습니다
explorer-passed-over =
    { $count ->
        [1] 기보 파일이 아니어서 건너뜁니다: { $path }
       *[other] { $path } 등 다른 종류의 파일 { $count }개를 건너뜁니다
    }
explorer-changed = { $path } 파일이 읽은 뒤 바뀌었습니다
explorer-other-boards = { $size }x{ $size } 판이라 { $count }국은 빠집니다 (--size, --win으로 변경)
explorer-other-rules = { $rule } 대국만 세므로 { $count }국은 빠집니다 (--rule로 변경, all은 전부)
explorer-rule-only = { $rule }만 ({ $count }국 제외)
explorer-copies = 다른 파일과 겹치는 { $count }국은 한 번만 셉니다. 예: { $path }
explorer-filtered-out = { $count }국 중 필터에 맞는 대국이 없습니다
explorer-bad-years = 연도나 기간을 쓰세요 (예: 2019, 2015-2019, 2015-, -2019)

## The explorer: the heads of columns and filters

explorer-move = 수
explorer-games = 대국
explorer-black = 흑
explorer-draw = 무
explorer-white = 백
explorer-score = 득점
explorer-all = 전체
explorer-year = 연도
explorer-result = 결과
explorer-event = 대회
explorer-file = 파일
explorer-number = 번호
explorer-player = 대국자
explorer-rule = 규칙
explorer-path = 기보 출처
explorer-own = 내 저장 대국
explorer-left-out = 제외됨

## The explorer on the study board

command-explore = 기보 DB 살펴보기
command-list-games = 기보 DB의 대국과 필터
key-explore = 기보 DB
key-games-and-filters = 대국, 필터
key-play-row = 착수
key-back-to-list = 목록으로
key-filter = 필터
prompt-player = 대국자(흑백 무관):
prompt-event = 대회:
prompt-black = 흑 이름:
prompt-white = 백 이름:
prompt-years = 연도(예: 2015-2019):
prompt-rule = 규칙(예: renju, taraguchi):
prompt-games-path = 기보 파일이나 폴더:
explorer-title = 기보 DB
explorer-board-title = { $game } 기보 DB
explorer-found =
    { $count ->
        [0] 대국 없음
       *[other] { $count }국
    }
explorer-latest = 최근
explorer-filters = 필터
explorer-filter = { $name }: { $text }
explorer-place = 대국 { $number }/{ $count }
explorer-broken-place = 제외됨: { $number }/{ $count }
explorer-tally = { $point }, { $count }국: 흑 승 { $black }, 백 승 { $white }, 무승부 { $draw }
explorer-game-of-event = { $event }, { $count }수
explorer-game-of-file = { $file }, { $number }번 대국, { $count }수
explorer-no-games = 저장된 대국이 아직 없습니다. 기보 파일이나 폴더를 읽으려면 { $key } 다음 7을 누르세요.
explorer-other-board = 모든 대국이 다른 판의 것입니다.
explorer-new-position = 이 국면의 대국은 없습니다.
explorer-nothing-read = 읽은 대국이 없습니다: { $reason }
explorer-not-opened = 대국을 열 수 없습니다: { $reason }

## The course and the puzzles

chapter = { $number }장: { $title }
drill-watching = 설명
drill-chapter-done = 이 장을 마쳤습니다.
drill-choices = 후보: { $points }.
drill-daily = 오늘의 문제 { $date }
key-next-stone = 다음 수
key-show-point-for = 자리 보기 (레이팅 -{ $points })
puzzle-hint-cost = 자리를 보면 레이팅 -{ $points }
puzzle-is-back = 복습할 문제입니다
choose-among = { $points } 중에서 고르세요
choose-a-stone = 잡을 색의 돌을 고르세요
no-hint-here = 여기에는 힌트가 없고, 틀리면 이유를 알려 줍니다
task-take = 다음은 { $side } 차례입니다. 어느 색을 잡을까요? 그 색의 돌을 고르세요.
task-opening-stone = { $side }의 돌을 하나 고르세요.
attempt-slower = 그 수로도 이기지만 더 느립니다. { $best }수면 될 것이 { $moves }수 걸립니다.
attempt-worse-colour = { $side } 쪽이 불리합니다.
attempt-too-strong = { PARTICLE($point, "은", "는") } 너무 강합니다. { $side }의 승률이 { $percent }%가 됩니다.
theme-five = 5목 만들기
theme-block-four = 4 막기
theme-open-three = 열린 3 살리기
theme-block-three = 열린 3 막기
theme-which-end = 어느 쪽을 막을까
theme-double = 이중 위협
theme-quiet = 조용한 수
homework-untried = 풀지 않음
homework-unsolved = 시도했으나 못 풂
homework-at-once = 한 번에 해결
homework-hinted = 힌트를 보고 해결
homework-retried = 틀린 뒤 해결

## Oversights, and the guided game

mark-oversight = 놓침
fault-unblocked = { PARTICLE($point, "은", "는") } { $side }의 { PARTICLE($threat, "을", "를") } 놓쳤습니다.
fault-overlooked-win = { PARTICLE($point, "은", "는") } { $moves }수 만에 이기는 길을 놓쳤습니다.
guide-warning = { $side }의 { PARTICLE($threat, "을", "를") } 조심하세요! 막는 자리: { $points }.
guide-take-back = 무를까요?
key-take-back = 무르기
opponent-guided = 컴퓨터 (코치 동반)
opponent-adaptive = 컴퓨터 (내 수준)
about-guided = 코치가 위협을 알려 주고 큰 실수는 무르게 해 줍니다. 레이팅은 변하지 않습니다.
about-adaptive = 절반쯤 이기도록 대국마다 레벨이 정해집니다.
stakes-warning = 레이팅 대국 (힌트나 무르기를 쓰면 제외)
stakes-guided = 코치 동반 (레이팅 제외)
no-longer-rated = 이 대국은 이제 레이팅에 반영되지 않습니다

## Progress

command-progress = 내 기록
command-next-step = 다음 단계로
command-its-chapter = 이 실수를 다룬 장
command-its-puzzles = 이 실수에 대한 문제
key-next-step = 다음 단계
key-its-chapter = 해당 장
key-its-puzzles = 해당 문제
way-progress = 내 기록
career-welcome = 처음이라면 강좌에서 첫 수부터 배우세요.
career-rating = 대국 레이팅: { $rating }
career-no-rating = 아직 대국 레이팅 없음
career-puzzle-rating = 문제 레이팅: { $rating }
career-days = { $days }일 연속
career-games = 컴퓨터와 둔 대국: { $count }
career-levels = 이긴 레벨: { $levels }
career-none = 아직 없음
career-course = 강좌: 연습 { $done }/{ $total }
career-puzzles = 문제: { $done }/{ $total } 해결, 복습 { $due }
career-habits = 최근 실수 유형
career-no-habits = 자주 하는 실수가 여기에 표시됩니다.
career-no-graph = 여기에 그래프가 그려집니다.
career-next = 다음: { $step }
career-next-key = 다음: { $key } 키
habit = { $kind } ({ $count })
habit-five = 한 수 승리를 놓침
habit-block-four = 상대의 한 수 승리를 놓침
habit-open-three = 내 열린 3을 살리지 못함
habit-block-three = 열린 3을 막지 않음
habit-defend = 필승 수순을 허용함
habit-missed = 놓친 승리: { $theme }
step-resume = 두던 대국 계속하기
step-guided = 코치와 함께 레벨 { $level } 대국
step-even = 내 수준에 맞는 대국
step-repeat = { $count }문제 복습
step-daily = 오늘의 문제
step-puzzles = 문제 풀기
line-chapter = { $title }, 연습 { $done }/{ $total }
line-chapter-done = { $title }, 완료
line-ask-take = black 또는 white 입력
line-ask-take-back = { $remark } 무를까요? yes 또는 no 입력
line-ask-next-step = 다음 단계는 continue, 돌아가기는 close
line-ask-habit = { $habit }. 해당 장은 open, 그 밖에 puzzles, next, continue
line-rating-change = 레이팅 변동: { $change }.
line-help-learning = 학습: course, puzzles, progress.
rating-guess = 약 { $rating }

## Games online

relay-public = n0(iroh.computer)의 공개 릴레이
online-connecting = { $relay } 경유로 연결 중...
online-through = 온라인 ({ $relay } 경유)
reach-online = 코드는 어디서나 쓸 수 있습니다 ({ $relay } 경유).
reach-network = 초대는 같은 네트워크에서만 됩니다. 멀리 있는 친구는 host --online을 쓰세요.
reach-machine = 초대는 이 컴퓨터에서만 됩니다.
form-reach = 친구 위치
form-reach-network = 같은 네트워크
form-reach-online = 어디서나 (온라인)
form-relay = 릴레이
about-reach = 같은 네트워크에서는 외부 서버에 접속하지 않습니다.
about-relay = 직접 운영하는 iroh-relay의 URL. 비우면 공개 릴레이를 씁니다.
online-somebody = 온라인의 누군가
online-bad-code = 온라인 대국 코드는 { $due }자리인데 이것은 { $digits }자리입니다
online-bad-relay = "{ $text }": 릴레이가 아닙니다. https://relay.example 같은 URL이나 public을 쓰세요
online-not-built-in = 이 빌드는 온라인 대국을 지원하지 않습니다. 기본 기능으로 설치하세요
online-refused = 온라인에 연결할 수 없습니다: { $cause }
online-no-relay = { $relay }에 닿지 않습니다. 인터넷 연결을 확인하거나 --relay로 다른 릴레이를 지정하세요
online-no-game = { $relay }에 이 코드의 대국이 없습니다. 앞 여섯 자리와 --relay, 호스트가 기다리는 중인지 확인하세요
online-locked = 틀린 코드가 너무 많아 잠겼습니다. 호스트에게 다시 시작해 달라고 하세요
online-impostor = 지금 이 코드에 응답하는 쪽이 코드를 증명하지 못합니다. 호스트에게 새 코드를 받으세요
online-wrong-guess = 누군가 틀린 코드를 시도했습니다 (남은 횟수 { $left })
online-last-guess = 틀린 코드가 { $most }번이라 새 참가를 막았습니다. 새 코드는 다시 호스트하면 나옵니다
rejected-locked = 틀린 코드가 너무 많았습니다
key-look-back = 한 수 뒤로
key-look-on = 한 수 앞으로
key-to-live = 현재 국면으로
line-help-watching = back, next, start로 수순을 보고 end로 관전에 돌아갑니다. 끝난 뒤에는 say TEXT로 말합니다.

## The book, preparation and pages

command-even-sets = 스왑2의 균형 잡힌 돌 조합 찾기
command-grow-book = 여기서부터 북 키우기
command-grow-fifths = 최선의 5수 열 개로 북 키우기
command-stop-growing = 북 키우기 멈추기
command-hide-book = 북의 평가 숨기기
command-show-book = 북의 평가 보기
command-details = 대국자, 대회, 날짜, 결과, 규칙
command-offer-fifths = 제시한 5수 입력
command-compare-games = 내 대국은 어디서 연구를 벗어났나?
command-hand-out = 나눠 줄 페이지나 그림 만들기
prompt-hand-out = 파일 (.html, .png, .svg):
prompt-detail = { $name }:
hand-out-no-format = 이름은 .html, .png, .svg로 끝나야 합니다
details-title = 대국 정보
detail-round = 라운드
detail-date = 날짜
detail-result = 결과
change-details = 대국 정보
change-decision = 결정
study-bad-date = 날짜는 2026-03-14, 2026-03, 2026처럼 씁니다
study-bad-result = 결과는 1-0, 0-1, draw처럼 씁니다
study-bad-opening = 이 판과 규칙에 맞는 오프닝이 아닙니다
study-no-opening = 이 수순은 오프닝을 따르지 않습니다. 대국 정보에서 정합니다
study-fifths-due = 5수는 { $due }개가 필요한데 { $given }개입니다
study-no-departure = 최근 대국 중 이 연구를 따르다 벗어난 것이 없습니다
departure-own = { $date } 대국에서 당신이 { $number }수째 { $point }(으)로 연구를 벗어났습니다.
departure-other = { $date } 대국에서 { $side }이 { $number }수째 { $point }(으)로 연구를 벗어났습니다.
decision-swap = { $side }이 스왑합니다.
decision-keep = { $side }이 스왑하지 않습니다.
decision-two = 돌 두 개를 더 놓습니다.
decision-ten = 5수 열 개를 제시합니다.
decision-declared = 선언한 5수: { $count }개.
decision-offered = 제시한 5수: { $points }.
search-by-engine = { $engine }, 깊이 { $depth }
search-even-sets = 균형 조합, 깊이 { $depth }
book-title = 북
book-title-depth = 북, 깊이 { $depth }
book-claim = { $value } ({ $engine }의 판단)
book-nothing = 북에 이 국면의 수가 없습니다
book-growing = 키우는 중, 탐색: { $count }
book-grown = 북 키우기를 멈췄습니다. 탐색한 국면: { $count }
book-fully-grown = 북이 그 국면의 결론을 냈습니다
book-damaged = 북 파일이 손상되어 그대로 둡니다
book-later = 북이 더 새로운 버전의 것입니다
book-failed = 북을 쓸 수 없습니다: { $cause }
practice-due = 오늘 복습: { $count }
practice-due-notice = 이 연구에서 복습할 때가 된 수: { $count }
practice-next-due = 다음 복습: { $date }
practice-nothing-due = 복습할 것이 없습니다. 다음 수순은 추가 연습입니다.
practice-refuted = 북에 따르면 { $point }은(는) 집니다. 다시 해 보세요.
practice-ends-refuted = 연구에는 여기서 { $point }이지만 북에 따르면 집니다.
practice-right-decision = 맞습니다.
practice-wrong-decision = 연구의 결정은 다릅니다.
practice-and-now = 다음은?
practice-offer = 5수를 제시하세요: { $number } / { $count }.
practice-declare = 5수를 몇 개 선언합니까? 숫자를 입력하세요.
line-help-details = 대국 정보: black, white, event, round, date, result, opening과 글; keep, swap, ten, two, declare N, offer와 점.
line-help-preparing = 준비: book, practise, compare(내 대국과 비교), print FILE.html.
review-games-progress = 복기 중: { $number } / { $count }국
column-marked = 표시
column-last-mark = 마지막 표시
column-moves = 수
page-diagram = { $number }도
page-variation-of = { $number }도의 변화
page-see-variation = 또는 { $moves }: { $number }도
page-problem = { $number }. { $side } 차례
page-solution = 정답 { $number }
page-solutions = 정답
page-unsolved = 위협으로 이기는 수순을 찾지 못했습니다.
page-too-long = 한 페이지에는 그림이 { $count }개까지 들어갑니다
search-shortest = { $win }. 이것이 최단입니다.
search-shortening = { $win }. 더 짧은 승리가 있을 수 있습니다.
