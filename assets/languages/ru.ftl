### Russian. Model-written, and not reviewed by a native speaker. en.ftl is the original.
### Terms: stone камень, point пункт, three тройка, open three открытая тройка, four четвёрка,
### straight four открытая четвёрка, double three вилка 3x3, foul фол, overline длинный ряд,
### win by fours выигрыш четвёрками, opening дебют, fifths пятые ходы, swap смена цвета,
### hint совет, review разбор, puzzle задача, study студия, explorer база партий, host хост.
### All four sides are plural, so $side takes a plural verb.
### $name may be of any gender, number or person, so it mostly stands before a colon.

language-name = Русский
languages-title = Язык
command-languages = Выбрать язык (Language)
only-english = другим языкам нужна локаль UTF-8, в ASCII их не показать
join-items = { $one }, { $next }
join-clauses = { $one }; { $next }
join-sentences = { $one } { $next }
date = { $day }.{ $month }.{ $year } { $time }
date-without-year = { $day }.{ $month } { $time }
name-of-key =
    { $key ->
        [Up] Вверх
        [Down] Вниз
        [Left] Влево
        [Right] Вправо
        [Space] Пробел
       *[other] { $key }
    }
name-given =
    { $name ->
        [Host] Хост
        [Guest] Гость
        [Watcher] Зритель
       *[other] { $name }
    }
theme-name =
    { $theme ->
        [wood] дерево
        [slate] сланец
        [paper] бумага
        [terminal] терминал
       *[other] { $theme }
    }
opening-rule =
    { $id ->
        [yamaguchi] Ямагути
        [soosorv-8] Соосырв-8
        [taraguchi-10] Тарагути-10
       *[other] { $id }
    }
system-error =
    { $kind ->
        [NotFound] нет такого файла или папки
        [PermissionDenied] нет доступа
        [StorageFull] на диске нет места
        [ReadOnlyFilesystem] диск только для чтения
        [IsADirectory] это папка
        [NotADirectory] это не папка
        [AlreadyExists] файл уже есть
        [FileTooLarge] файл слишком велик
        [TimedOut] время ожидания вышло
        [HostUnreachable] хост недоступен
        [NetworkUnreachable] сеть недоступна
        [AddrNotAvailable] адрес недоступен
        [ConnectionReset] соединение сброшено
       *[other] { $text }
    }

# The words that INFLECT changes, for each form.
-small = Чёрные>чёрные Белые>белые Крестики>крестики Нолики>нолики
-genitive = Чёрные>чёрных Белые>белых Крестики>крестиков Нолики>ноликов
-dative = Чёрные>чёрным Белые>белым Крестики>крестикам Нолики>ноликам
-accusative =
    открытая>открытую закрытая>закрытую вилка>вилку
    единица>единицу двойка>двойку тройка>тройку четвёрка>четвёрку пятёрка>пятёрку

## The game

side-black = Чёрные
side-white = Белые
side-x = Крестики
side-o = Нолики
ply-pass = пас
foul-double-three = вилка 3x3
foul-double-four = вилка 4x4
foul-overline = длинный ряд
rule-freestyle = свободное
rule-standard = стандарт
rule-renju = рэндзю
rule-caro = каро
rule-caro-exact = точное каро
opening-free = свободный
game-gomoku = Гомоку
game-tic-tac-toe = Крестики-нолики
game-renju = Рэндзю
game-caro = Каро
terms = { $size }x{ $size }, { $win } в ряд
terms-exact = { $size }x{ $size }, ровно { $win } в ряд
result-win = { $side } выиграли
result-draw = Ничья
outcome-line = { $result }: { $win } в ряд
outcome-board-full = { $result } (доска заполнена)
outcome-no-line-left = { $result } (ряд уже не построить)
outcome-no-legal-move = { $result } (у чёрных нет ходов)
outcome-foul = { $result } (фол: { $foul })
outcome-time = { $result } по времени
outcome-resignation = { $result }: соперник сдался
outcome-agreement = { $result } по соглашению

## The screens

# Commands, as the menu and the help name them.
command-up = Вверх
command-left = Влево
command-down = Вниз
command-right = Вправо
command-left-edge = К левому краю
command-right-edge = К правому краю
command-top-edge = К верхнему краю
command-bottom-edge = К нижнему краю
command-place = Сделать ход
command-accept = Открыть
command-type-point = Ввести пункт
command-undo = Отменить
command-redo = Вернуть
command-numbers = Номера ходов
command-review = Разбор партии
command-new-game = Новая партия
command-play-computer = Играть с компьютером
command-play-here = Играть вдвоём, с именами
command-host = Позвать друга по сети
command-join = Зайти к другу по сети
command-play-gomoku = Играть в гомоку
command-play-tic-tac-toe = Играть в крестики-нолики
command-play-renju = Играть в рэндзю
command-rules = Правила этой игры
command-settings = Настройки
command-themes = Выбрать тему
command-menu = Меню всех команд
command-help = Справка
command-back = Назад
command-quit = Выход
command-games = Мои партии
command-delete = Удалить партию
command-go-to-game = К партии по номеру
command-rematch = Реванш
command-next-round = Следующая партия
command-place-x = Поставить крестик
command-place-o = Поставить нолик
command-resign = Сдаться
command-offer-draw = Предложить ничью
command-chat = Чат
command-pause = Пауза
command-go-on = Дальше
command-stronger = Уровень выше
command-weaker = Уровень ниже
command-copy-invitation = Копировать приглашение
command-invite-watcher = Приглашение для зрителя
command-take-black = Взять чёрные
command-take-white = Взять белые
command-add-two = Ещё два камня
command-hint = Совет
command-threats = Показать угрозы
command-analysis = Анализ на ходу
command-step-back = Шаг назад
command-step-forward = Шаг вперёд
command-first-move = В начало
command-last-move = В конец
command-previous-variation = Предыдущий вариант
command-next-variation = Следующий вариант
command-go-to-move = К ходу или пункту
command-autoplay = Автопоказ
command-play-on = Играть отсюда
command-next-mark = Следующая ошибка
command-previous-mark = Предыдущая ошибка
command-retry = Переиграть ход
command-puzzles = Задачи
command-lesson = Курс
command-continue = Продолжить
command-next-exercise = Следующая
command-previous-exercise = Предыдущая
command-go-to-exercise = К номеру или пункту
command-restart = Начать заново

# The key bar. Each stands after the name of its key.
key-accept = принять
key-all-commands = все команды
key-another = другая
key-auto = авто
key-back = уйти
key-cancel = отмена
key-cell = поле
key-change = изменить
key-chat = чат
key-choose = выбрать
key-close = закрыть
key-continue = дальше
key-copy-invitation = копировать приглашение
key-decline = отказать
key-delete = удалить
key-fold = открыть/скрыть
key-go-on = дальше
key-go-to = к номеру
key-help = инфо
key-hint = совет
key-keep = сохранить
key-save = сохранить
key-discard = отбросить
key-stay = остаться
key-restore = вернуть
key-later = позже
key-replace = заменить
key-other-file = другой файл
key-new-study = новая студия
key-leave = уйти
key-lesson = курс
key-menu = меню
key-move = шаг
key-new = новая
key-next = далее
key-next-mark = к ошибке
key-no = нет
key-numbers = номера
key-ok = ок
key-open = открыть
key-pause = пауза
key-place = ход
key-play-on = играть
key-quit = выход
key-redo = снова
key-rematch = реванш
key-next-round = ещё партия
key-next-level = уровень выше
key-retry = заново
key-review = разбор
key-run = выполнить
key-scroll = листать
key-start = начать
key-stop = стоп
key-try-again = ещё раз
key-undo = назад
key-variation = вариант
key-yes = да
arrow-keys = Стрелки

# Windows and prompts.
menu-title = Меню
menu-type = Поиск команды
menu-no-match = Такой команды нет.
themes-title = Тема
stones-title = Камни
stones-auto = авто
stones-small = мелкие
stones-large = крупные
stones-emoji = эмодзи
stones-advice = Для малой текстовой доски. Выберите те, что круглее.
stones-only-small = С этой темой или в этом терминале камни только мелкие.
help-title = Справка
help-here = Здесь
help-move = Двигать курсор
help-sides = К боковым краям
help-ends = К верху и низу
help-cursor = Курсор или мышь
help-everywhere = Везде
help-digits = Занять это поле
help-interrupt = Выйти сразу
rules-stones = Ставьте камни по очереди и первым соберите { $win } в ряд: вдоль, поперёк или наискось.
rules-cells = Занимайте поля по очереди и первым соберите три в ряд: вдоль, поперёк или наискось.
rules-draw = Если это никому не удастся, будет ничья.
rules-freestyle = Более длинный ряд тоже побеждает.
rules-standard = Более длинный ряд не побеждает.
rules-renju = Чёрным нельзя одним ходом строить две открытые тройки, две четвёрки или ряд из шести.
rules-caro = Пятёрка, которую соперник закрыл с двух сторон, не побеждает.
rules-caro-exact = Не побеждает ни более длинный ряд, ни пятёрка, закрытая с двух сторон.
settings-title = Настройки
settings-board = Доска
settings-picture = По возможности рисунок
settings-text = Текст
settings-mouse = Мышь
settings-on = Включена
settings-off = Выключена
settings-first-game = Игра при запуске
settings-first-opponent = Соперник при запуске
settings-about = Изменения сразу сохраняются. Клавиши и прочее задаются в файле: gomoku config
ask-quit = Выйти?
ask-quit-saved = Партия не окончена. Она сохранена, её можно продолжить.
ask-quit-unsaved = Партия не сохранена.
ask-leave = Уйти?
ask-resign = Сдаться?
ask-resign-text = Партия будет проиграна.
ask-draw = Ничья?
ask-draw-text = Оба игрока согласны на ничью?
ask-delete = Удалить?
ask-delete-text = Партия будет удалена навсегда.
board-not-saved = Партия на доске не сохранена.
prompt-point = Пункт:
prompt-point-or-number = Номер или пункт:
prompt-game-number = Номер партии:
prompt-chat = Чат:
prompt-code = Код, который показан у хоста:
too-small = Мало места

# The new-game form.
form-new-game = Новая партия
form-play-on = Играть отсюда
form-connecting = Подключение...
form-game = Игра
form-custom = Своя
form-more = Параметры
form-size = Размер
form-win = Длина ряда
form-rule = Правило
form-opening = Дебют
form-clock = Часы
form-none = нет
form-opponent = Соперник
form-level = Уровень
form-side = Играть за
form-random = случайно
form-seed = Сид
form-listen = Свой адрес
form-host = Хост
form-code = Код
form-name = Ваше имя
opponent-person = Человек рядом
opponent-computer = Компьютер
opponent-demo = Два компьютера
opponent-host = Позвать друга
opponent-join = Зайти к другу
opponent-watch = Стать зрителем
about-game = Кто первым соберёт { $win } в ряд, победит.
about-tic-tac-toe = Соберите три в ряд: вдоль, поперёк или наискось.
about-renju = Фолы чёрных: 3x3, 4x4, длинный ряд.
about-more = Доска, правило, дебют и часы.
about-size = От 3 до 26.
about-win = Столько камней в ряд побеждают.
about-freestyle = Длинный ряд тоже побеждает.
about-standard = Длинный ряд не побеждает.
about-caro = Пятёрка, закрытая с двух сторон, не побеждает.
about-caro-exact = Как каро, и шесть не побеждают.
about-free = Чёрные начинают где угодно, им это выгодно.
about-pro = Чёрные: в центр, затем не ближе 3 пунктов к нему.
about-long-pro = Чёрные: в центр, затем не ближе 4 пунктов к нему.
about-swap = Один ставит три камня, другой выбирает цвет.
about-swap2 = Как swap, или ещё два камня, и выбор за первым.
about-clock = Минуты и добавка секунд за каждый ход.
about-opponent = Играйте здесь или с другом по сети.
about-level = 0 — самый слабый, 10 — полная сила.
about-side = { $side } ходят первыми.
about-seed = Введите число, чтобы повторить ту же игру.
about-listen = АДРЕС:ПОРТ; если пусто, то все адреса.
about-host = Цифры онлайн-партии или адрес из приглашения.
about-own-code = Если пусто, код будет случайным.
about-code = Введите, как показано у хоста.
about-name = Его увидит соперник.
about-names = Имя можно не вводить. Начинаете по очереди.

# The game being played.
level = { $number } ({ $name })
level-0 = Соня
level-1 = Шалун
level-2 = Новичок
level-3 = Ученик
level-4 = Практик
level-5 = Тактик
level-6 = Знаток
level-7 = Стратег
level-8 = Эксперт
level-9 = Мастер
level-10 = Чемпион
name-you = Вы
name-guest = Гость
name-computer = Компьютер ур. { $level }
name-player = Игрок { $number }
name-yours = { $name } (вы)
score = счёт
draws = Ничьи
cursor = курсор
last = посл.
turn = Ход { INFLECT($side, -genitive) }
turn-yours = Ход { INFLECT($side, -genitive) } (ваш)
turn-paused = Ход { INFLECT($side, -genitive) } (пауза)
turn-thinking = { $side } думают
turn-of = Ход { INFLECT($side, -genitive) } ({ $name })
turn-propose = { $name }: ход { INFLECT($side, -genitive) }
turn-choose = { $name }: выбор цвета
task-place-three = Поставьте три камня; затем соперник выберет цвет
task-place-two-more = Поставьте ещё два камня; затем соперник выберет цвет
task-choose-colour = Далее ход белых
task-centre = Первый камень ставится в центр, { $centre }
task-away = Этот камень — не ближе { $distance } пунктов от { $centre }
choice-take = взять { INFLECT($side, -small) }
choice-add-two = ещё два
chose-side = { $name }: выбраны { INFLECT($side, -small) }
chose-two-more = { $name }: ещё два камня
end-you-win = Победа!
end-wins = { $name }: победа
end-winner = { $name }: победа!
end-no-line-left = Собрать { $win } в ряд уже никто не сможет.
end-draw = Ничья
end-level = Играть с уровнем { $level }
way-new-game = с компьютером или по сети
way-lesson = курс обучения
way-puzzles = решать задачи
way-games = ваши партии
unfinished-game = Партия не окончена: нажмите { $key } или введите gomoku --resume
invitation = Приглашение: { $command }
link-connected = Связь есть
link-waiting = Ждём подключения друга
link-lost-waiting = Связи нет, ждём
link-lost-reconnecting = Связи нет, подключаемся
link-left = Соперник вышел
link-watched = { $link }, зрителей: { $watchers }
offer-undo = отменить ход
offer-draw = ничью
offer-rematch = реванш
offer-yours = Вы предложили { $offer }
offer-theirs = { $name } предлагает { $offer }
chat-line = { $from }: { $text }
moves-played = Ходы: { $moves }
verdict-with-line = { $result }: { $line }
farewell-not-saved = Партия не сохранена.
farewell-host = Сохранено. Продолжить: gomoku host --resume
farewell-guest = Сохранено. Зайдите снова и доиграйте.
farewell-resume = Сохранено. Продолжить: gomoku --resume

# Lists and the replay.
list-place = { $number } из { $count }
collection-title = Партии в этом файле
collection-game = Партия { $number }
saves-title = Мои партии
saves-none = Сохранённых партий пока нет.
saves-damaged = повреждён: { $file }
saves-won = победа { INFLECT($side, "Чёрные>чёрных Белые>белых Крестики>X Нолики>O") }
saves-unfinished = не окончена
saves-two-people = вдвоём
saves-player = Игрок
saves-level = ур. { $level }
saves-record = Победы-ничьи-поражения
saves-tally = Ур. { $level }: { $wins }-{ $draws }-{ $losses }
replay-title = { $game }: запись
replay-move = ход { $number } из { $count }
replay-variation = Вариант { $number } из { $count }
saves-details = { $game } { $terms }; { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }; { $black } — { $white }

# Notices.
copy-title-copied = Скопировано
copy-title = Для копирования
copy-also-select = Текст можно выделить и мышью.
copy-select = Выделите текст мышью и скопируйте, как обычно в этом терминале.
kept-as = Сохранено: { $path }
damaged-save = файл повреждён и не изменён: { $file }
needs-engine = в этой партии играет { $name }: чтобы продолжить, укажите --vs-engine
no-such-exercise = номера { $number } нет: есть от 1 до { $last }
no-such-game = партии { $number } нет: последняя — { $last }
no-such-move = хода { $number } нет: последний — { $last }
not-a-number = «{ $text }» — не число
copy-of-network-game = Это копия сетевой партии для двоих за одной клавиатурой
nothing-marked = Разбор не нашёл ошибок
review-cancelled = Разбор отменён
saving-works = Сохранение снова работает
after-network-game = это можно только после сетевой партии
coach-is-off = до конца сетевой партии тренер отключён
draw-needs-two = ничью заключают только два человека
game-is-over-here = здесь партия окончена: вернитесь на ход
hints-after-opening = советы будут после дебюта
marks-need-review = отметки появятся после разбора
network-has-no-redo = по сети ход не вернуть
no-address = не указан адрес хоста
no-board = откройте партию
no-code = не указан код
no-level = другой уровень доступен после партии с компьютером
no-move-to-find = сейчас искать нечего
no-move-to-redo = возвращать нечего
no-move-to-review = нет ходов для разбора
no-move-to-undo = отменять нечего
no-variation = здесь нет вариантов
not-hosted = эта партия создана не здесь
not-your-turn = сейчас не ваш ход
other-marks-turn = сейчас ходят { $side }
only-over-network = это только для игры по сети
only-players-resign = сдаться может только игрок
rematch-comes-later = реванш возможен после этой партии
watchers-look-on = зритель только смотрит

## The coach

command-show-line = Вариант по шагам
command-move-back = На ход назад
command-move-on = На ход вперёд
command-all-marks = Показать и ошибки соперника
command-own-marks = Только мои ошибки
command-pick-puzzles = Выбрать тип и длину
key-step = шаг
key-show-point = покажет пункт
key-show-line = покажет вариант
key-step-through = вариант по шагам
key-see-why = почему
key-pick = выбор
key-theme = тип
key-length = длина
key-to-review = к разбору
no-line = здесь нет варианта для показа
hint-awaited = Поиск совета...
hint-idea = Идея: { $text }
hint-given = Совет: { $text }
line-place = Камень { $number } из { $count } в варианте
gist-blocks = блок
gist-defends = защита
analysis-begun = Анализ...
analysis-title = Анализ, глубина { $depth }
analysis-best = Лучший: { $point }, { $outlook }
threats-none = Угроз нет
threats-title = Угрозы и ответы на них
threat-of = { $side }: { $threat }
threat-answered = { $threat }: { $answers }
threat-unanswered = { $threat }: защиты нет
review-progress = Разбор: ход { $done } из { $count }
review-start = Шансы на победу по ходам
review-drawn = Точная игра: ничья
review-chance = Шансы { INFLECT($side, -genitive) }: { $percent }%
review-invitation = Найдёте ход сильнее?
review-none = Разбор не нашёл ошибок.
review-none-own = Разбор не нашёл у вас ошибок. Ошибки соперника — в меню.
drill-lesson = { $title }, { $number } из { $count }
drill-puzzle = Задача { $number } из { $count }
drill-mistake = Ошибка { $number } из { $count }
drill-posing = Тренер изучает позицию...
drill-judging = { $side } ищут ответ...
drill-done = Решено. { $verdict }
drill-checking = Проверка
drill-wrong = Ещё раз
drill-undecided = Не доказано
drill-solved = Решено
puzzle-kind = { $theme }, рейтинг { $rating }
puzzle-rating = Ваш рейтинг: { $rating }
puzzle-rating-changed = Ваш рейтинг: { $rating } ({ $change })
puzzle-tally = Решено { $solved } из { $count }
puzzle-tally-with-this = Решено { $solved } из { $count }, и эта тоже
picker-title = Задачи и сколько решено
picker-all = Все типы
picker-length = Длина
picker-any = любая
picker-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }

# Shapes go by their stones, which depend on the win length. They fill the $shape of a sentence.
shape-row =
    { $stones ->
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
       *[other] ряд из { $stones }
    }
shape-rows =
    { $stones ->
        [2] две двойки
        [3] две тройки
       *[other] два ряда по { $stones }
    }
shape-closed =
    { $stones ->
        [2] закрытая двойка
        [3] закрытая тройка
        [4] закрытая четвёрка
       *[other] закрытый ряд из { $stones }
    }
shape-open =
    { $stones ->
        [1] открытая единица
        [2] открытая двойка
        [3] открытая тройка
        [4] открытая четвёрка
       *[other] открытый ряд из { $stones }
    }
shape-double =
    { $stones ->
        [1] вилка 1x1
        [2] вилка 2x2
        [3] вилка 3x3
        [4] вилка 4x4
        [5] вилка 5x5
       *[other] сразу два ряда по { $stones }
    }
shape-straight =
    { $stones ->
        [2] открытая двойка
        [3] открытая тройка
        [4] открытая четвёрка
        [5] открытая пятёрка
       *[other] открытый ряд из { $stones }
    }
shape-line =
    { $stones ->
        [3] три в ряд
        [4] четыре в ряд
        [5] пять в ряд
        [6] шесть в ряд
       *[other] { $stones } в ряд
    }
shape-two-in-a-row = два в ряд
shape-fork = вилка
shape-forbidden-block = четвёрка, которую чёрным не закрыть без фола
shape-forbidden-block-at = четвёрка на { $point }, которую чёрным не закрыть без фола
shape-pair = { $first } и { $second }
shape-there = { $shape } там же
shape-at = { $shape } на { $point }
threat-four =
    { $stones ->
        [2] два в ряд
        [3] тройка
        [4] четвёрка
        [5] пятёрка
       *[other] ряд из { $stones }
    }
threat-open-three =
    { $stones ->
        [1] открытая единица
        [2] открытая двойка
        [3] открытая тройка
        [4] открытая четвёрка
       *[other] открытый ряд из { $stones }
    }

# What a move does. $name is a point, or one of the four names below.
move-best = Лучший ход
move-longest = Самый упорный ход
move-better = Более сильный ход { $point }
move-answer = Ответ { INFLECT($side, -genitive) } { $point }
effect-wins = { $name } даёт { INFLECT($shape, -accusative) } и выигрывает.
effect-makes = { $name } даёт { INFLECT($shape, -accusative) }.
effect-blocks = { $name } закрывает { INFLECT($threat, -accusative) } { INFLECT($side, -genitive) }.
effect-blocks-makes = { $name } закрывает { INFLECT($threat, -accusative) } { INFLECT($side, -genitive) } и даёт { INFLECT($shape, -accusative) }.
effect-stops = { $name } мешает { INFLECT($side, -dative) } построить { INFLECT($stopped, -accusative) }.
effect-stops-makes = { $name } даёт { INFLECT($shape, -accusative) } и мешает { INFLECT($side, -dative) } построить { INFLECT($stopped, -accusative) }.
effect-room =
    { $lines ->
        [0] { $name } лежит вне открытых линий.
        [one] { $name } лежит на { $lines } открытой линии.
       *[other] { $name } лежит на { $lines } открытых линиях.
    }

# Moves are always the winner's own.
standing-won = { $side } выигрывают в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.
standing-lost = Спасения нет: { INFLECT($side, -small) } выигрывают в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.
standing-drawn = При точной игре будет ничья.
standing-chance = Шансы { INFLECT($side, -genitive) } — около { $percent }%.
line-blow = Затем { INFLECT($side, -small) } строят { INFLECT($shape, -accusative) }.
line-forced = Вариант: { $line }.
line-likely = Возможно { $line }.
outlook-won = { $side } выиграли
outlook-win = { $side }: выигрыш в { $moves }
outlook-draw = ничья
outlook-chance = { $side }: { $percent }%
verdict-win = победа
verdict-draw = ничья
verdict-loss = проигрыш

# The review. "It" is the move that was played.
mark-missed-win = упущен выигрыш
mark-losing-move = ход к проигрышу
mark-mistake = ошибка
fault-missed-win = { $point } упускает выигрыш в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }: { $shape }.
fault-loses = { $point } проигрывает.
fault-mistake = { $point } — ошибка: шансы { INFLECT($side, -genitive) } падают с { $from }% до { $to }%.
fault-foul = { $point } сразу проигрывает: { $foul } для чёрных — фол.
allows-shape =
    { $moves ->
        [1] Теперь { INFLECT($side, -small) } выигрывают: { $shape }.
        [one] Теперь { INFLECT($side, -small) } выигрывают в { $moves } ход: { $shape }.
        [few] Теперь { INFLECT($side, -small) } выигрывают в { $moves } хода: { $shape }.
       *[other] Теперь { INFLECT($side, -small) } выигрывают в { $moves } ходов: { $shape }.
    }
allows-attack = Теперь { INFLECT($side, -small) } начинают с { $start } и выигрывают в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }: { $shape }.
allows-draw = Тогда будет ничья.

# Puzzles
theme-fours = Выигрыш четвёрками
theme-threes = Выигрыш тройками
theme-forbidden = Выигрыш фолом
theme-fork = Выигрыш вилкой
theme-defend = Защита
theme-missed = Упущенные выигрыши
task-win = { $side } выигрывают в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.
task-missed = Вы упустили этот выигрыш в партии. { $side } выигрывают в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.
task-forbidden = { $side } выигрывают в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }. Это рэндзю: чёрным нельзя закрываться вилкой 3x3, вилкой 4x4 или длинным рядом.
task-defend = { $side } под атакой, спасает только один ход.
task-hold = { $side } могут не проиграть. Как?
task-best = { $side } пока не выигрывают: нужен сильный ход.
task-resist = { $side } проигрывают и ищут самую упорную защиту.
attempt-right = Верно.
attempt-goes-on = { $defender } закрывают { $point }, { INFLECT($side, -small) } выигрывают ещё за { $left ->
        [one] { $left } ход
        [few] { $left } хода
       *[other] { $left } ходов
    }.
attempt-no-win = { $point } не выигрывает.
attempt-undecided = Ход { $point } не удалось ни доказать, ни опровергнуть, поэтому он не в счёт. Поищите более ясный.
attempt-quicker-loss = { $point } проигрывает быстрее.
attempt-weak = { $point } слабо: у { INFLECT($side, -genitive) } лишь { $percent }% шансов.

## Line mode
## What a person types stays as it is in every language: help, undo, yes, row and so on.

line-welcome = { $game }: { $terms }. Список команд: help.
line-welcome-aside = { $game }: { $terms }. Позиция: stones. Список команд: help.
line-to-play = Играть:   { $command }
line-to-watch = Смотреть: { $command }
line-connected = { $link }: { $first } — { $second }
line-offer = { $offer }: введите yes или no
line-plays = { $name }: ход { $point }
line-plays-cell = { $name }: ход { $point } (поле { $cell })
line-variations = Варианты: { $points }
line-reviewing =
    { $count ->
        [one] Разбор { $count } хода.
       *[other] Разбор { $count } ходов.
    }
line-reviewed =
    { $count ->
        [0] Разбор не нашёл ошибок.
        [1] Разбор отметил ход { $moves }. Введите ход получше или hint.
       *[other] Разбор отметил ходы { $moves }. Введите ход получше, hint или mistake (к следующей ошибке).
    }
line-mistake = В партии { INFLECT($side, -small) } сыграли { $point }. { $remark }

# By ear. Two moves and a prompt must stay under 25 words.
line-places = { $side } сыграли { $point }.
line-threatens = { $side } сыграли { $point }: { $shape }.
line-passes = { $side } пасуют.
line-taken-back = Отменено: { $points }.
line-goes-on = Партия продолжается.
line-rematch = Начинается новая партия.
line-ask = { $prompt }:

# Prompts. Each gets a colon after it.
line-ask-timed = { $turn }, осталось { $time }
line-ask-cells = { $turn } ({ $cells })
line-ask-colour = { $turn } (black или white)
line-ask-colour-or-add = { $turn } (black, white или add — ещё два камня)
line-ask-draw = { $name }: предложение ничьей. { $other }, введите yes или no
line-ask-discard = Правки не сохранены. Введите save, yes, чтобы выйти без них, или no
line-ask-recover = В черновике от { $date } есть правки. Введите yes, чтобы вернуть их, no, чтобы отложить, или discard
line-ask-overwrite = Введите yes, чтобы заменить его, save ФАЙЛ для другого файла или no
line-ask-elsewhere = Введите yes для новой студии, save ФАЙЛ для другого файла или no
line-ask-unsaved = { $prompt }, не сохранено
line-ask-replay = Ход { $number } из { $count }
line-ask-row = { $title }, { $number } из { $count }
line-ask-move = Ваш ход
line-ask-solved = Введите next или quit
line-ask-retried = Введите next, new или quit
line-ask-after-game = Введите review, new или quit

line-help-point = пункт, например { $point } (a1 — слева внизу)
line-help-cell = номер поля (1 — слева вверху), его строку и столбец (2 3)
line-help-game = Введите { $moves } либо undo, redo, hint, resign, board, help или quit.
line-help-network = Введите { $moves } либо undo, draw, rematch, yes, no, resign, say ТЕКСТ, board, help или quit.
line-help-replay = Введите next, back, start, end, variation, номер хода, пункт, hint, board, help или quit.
line-help-drill = Введите пункт, undo, next, номер задачи, hint, board, help или quit.
line-help-rows = Введите next, back, start, end, номер, board, help или quit.
line-help-open = Введите open, чтобы открыть названное последним.
line-help-queries = Позиция словами: last, moves, stones, threats, row { $row }, column { $column } или around { $point }.
line-help-more-game = Ещё: draw предлагает ничью, review ищет ошибки, new начинает новую партию.
line-help-more-replay = Ещё: review ищет ошибки, mistake ведёт к следующей, close — назад, new начинает партию.
line-help-more-drill = Ещё: close — назад, new начинает партию.

line-unknown = «{ $text }» — не пункт и не команда; введите help
line-not-a-cell = «{ $text }» — не поле: их номера от 1 до 9
line-cell-outside = «{ $text }» вне доски: строки и столбцы — от 1 до 3
line-cell-taken = Поле { $cell } уже занято
line-no-such-row = Введите row и число от 1 до { $last }
line-no-such-column = Введите column и букву от a до { $last }
line-no-review-here = Разбор есть только у партии. Здесь поможет hint

# Answers about the position.
line-no-move = Ходов ещё не было.
line-empty-board = Доска пуста.
line-stones =
    { $count ->
        [0] { $side }: камней нет.
        [one] { $side }, { $count } камень: { $points }.
        [few] { $side }, { $count } камня: { $points }.
       *[other] { $side }, { $count } камней: { $points }.
    }
line-forbidden = Запрещено чёрным: { $points }.
line-row = Строка { $row }: { $stones }.
line-column = Столбец { $column }: { $stones }.
line-no-stones = пусто
line-run = { INFLECT($side, -small) } { $points }
line-point-empty = { $point }: пусто.
line-point-taken = { $point } занимают { INFLECT($side, -small) }.
line-along = { $name }: { $stones }.
line-along-row = Строка
line-along-column = Столбец
line-along-rising = Диагональ вверх
line-along-falling = Диагональ вниз
line-nothing-near = Рядом на его линиях камней нет.
line-threat = У { INFLECT($side, -genitive) } { $kind } на { $stones }
line-threat-answered = { $threat }. Защиты: { $answers }.
line-threat-unanswered = { $threat }. Одним камнем не закрыть; продолжения: { $points }.

## What the rules refuse

# A side within a reason.
side-black-within = чёрные
side-white-within = белые
bad-move-outside = { $point } вне доски
bad-move-occupied = пункт { $point } уже занят
bad-move-forbidden = { $point } для чёрных — фол: { $foul }
bad-move-game-over = партия уже окончена
step-not-centre = первый камень ставится в центр, { $centre }
step-too-near = второй камень чёрных ставится не ближе { $distance } пунктов от { $centre }
step-must-choose = сначала нужно выбрать цвет
step-no-such-choice = сейчас такого выбора нет
bad-rules-size = размер доски — от 3 до 26, а не { $size }
bad-rules-win = на доске размера { $size } длина ряда — от 3 до { $size }, а не { $win }
bad-rules-needs-five = правило «{ $rule }» требует длины ряда 5, а не { $win }
bad-rules-unknown = правила «{ $name }» нет (есть freestyle, standard, renju, caro, caro-exact)
opening-unknown = дебюта «{ $name }» нет (есть free, pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8, taraguchi-10)
opening-board-too-small = для дебюта { $opening } нужна доска размера { $size } или больше
opening-win-too-short = для дебюта swap2 нужна длина ряда от 4
not-a-point = «{ $text }» — не пункт (буква столбца и номер строки от 1, например b2)

## Files

at-line = строка { $line }: { $reason }
illegal-move = ход { $number } ({ $point }): { $reason }
limit-mebibytes = файл больше предела в { $most } МиБ
limit-games = партий в файле больше предела ({ $most })
limit-nesting = вложенных вариантов больше предела ({ $most })
limit-depth = узлов в одном варианте больше предела ({ $most })
limit-moves = ходов в партии больше предела ({ $most })
limit-plain-text = байтов в списке ходов или файле rec больше предела ({ $most })
limit-words = слов в списке ходов больше предела ({ $most })
limit-listed-games = партий в списке ходов больше предела ({ $most })
limit-name = букв в имени свойства больше предела ({ $most })
file-no-game = партия не найдена: это не SGF, RenLib, psq, rec, rif, не диаграмма и не список ходов вида «h8 i9»
file-no-such-game = партии { $number } нет: в файле их { $count }
file-empty = файл пуст
file-compressed = это сжатый файл; сначала распакуйте его
file-unread-moves = в партии нет ходов, но «{ $text }» похоже на ходы не на своём месте
file-rectangular = доска прямоугольная ({ $width }x{ $height }); играть можно только на квадратной
file-go-by-number = это партия го (GM[1] на { $size }x{ $size }); чтобы всё же прочитать её, укажите --rule
file-go-by-komi = это партия го (коми на { $size }x{ $size }); чтобы всё же прочитать её, укажите --rule
file-other-game = GM[{ $value }] — не гомоку; чтобы всё же прочитать партию, укажите --rule
file-unopened-game = партия SGF должна начинаться с «(;»
file-unclosed-game = запись оборвана: не хватает «)»
file-unclosed-value = запись оборвана: не хватает «]»
file-swallowed-move = { $name } не закрыто знаком «]» перед { $lost }]
file-not-a-property = ожидалось свойство SGF вида B[hh], а не «{ $text }»
file-outside-node = перед { $name } не хватает «;»
file-two-moves = два хода в одном узле: не хватает «;»
file-moves-after-game = после «)», завершающей партию, есть ходы
file-not-a-size = SZ[{ $value }] — не размер доски
file-size-changed = SZ меняет размер доски { $size }x{ $size }
file-not-a-colour = PL[{ $value }] — не цвет
file-sgf-point = { $name }[{ $value }] — не пункт доски { $size }x{ $size }
file-missing-header = нет заголовка psq
file-damaged-header = заголовок psq выше повреждён; образец: «Piskvorky 15x15, 11:11, 0»
file-numbers-without-header = над пунктами в виде чисел нужен заголовок psq (счёт с 1) или два имени файла rec (счёт с 0)
file-psq-move = «{ $text }» — не ход (x,y или x,y,миллисекунды)
file-outside-board = { $x },{ $y } вне доски { $size }x{ $size }
file-broken-xml = ошибка в XML: { $cause }
file-unopened-element = партия должна начинаться с <game>
file-unclosed-element = запись оборвана: не хватает </game>
file-unknown-element = в этом <game> не найдены ходы: в rif они в <move>, в RenjuOffline — в <board>
file-uneven-row = пунктов в этой строке диаграммы: { $points }, а в средней: { $usual }
file-misnumbered-row = номер этой строки не следует за предыдущим; возможно, в диаграмме пропущена строка
file-diagram-not-square = размер диаграммы { $width }x{ $height }; части доски нужны буквы и номера
file-unknown-sign = знак «{ $sign }» в диаграмме неизвестен; чёрные — X, белые — O, пустой пункт — точка
file-bad-set-up = камни нельзя расставить: { $reason }
file-not-only-moves = это расстановка, а не ходы; откройте её как файл
file-not-a-point = ход { $number }: «{ $word }» — не пункт вида h8
file-between-moves = между ходами стоит «{ $text }»
file-after-result = ход { $number } идёт после результата
file-misnumbered = у хода { $number } стоит номер { $given }
file-number-without-move = у номера { $number } нет хода
file-wrong-colour = ход { $number } делают { $mover }, а не { $other }
file-uneven-colours = ходы не чередуются: в списке чёрных их { $black }, а в списке белых { $white }
file-unclosed-bracket = ход { $number }: скобка «{ $bracket }» не закрыта
file-white-column-first = в таблице первым идёт столбец белых, а начинают чёрные
file-several-fifths = у хода 5 несколько пунктов; несыгранные возьмите в скобки
file-ambiguous-dash = тире или косая черта между ходами может значить пас или выбор; напишите «pass» или уберите знак
file-one-game-or-two = возможно, это вторая партия; напишите над ней «Game 2» или уберите пустую строку
file-several-games = здесь ходы { $count ->
        [one] { $count } партии
       *[other] { $count } партий
    }; оставьте одну
file-link-without-moves = партия не найдена: в ссылке { $link } нет ходов; вставьте текст партии
file-connect-six = [C6] — это Connect6, а не гомоку
assumed-size-overruled = в файле указан размер { $stated }, поэтому { $hint } не учитывается
assumed-win-overruled = в файле указана длина ряда { $stated }, поэтому { $hint } не учитывается
assumed-rule-overruled = в файле указано правило «{ $stated }», поэтому «{ $hint }» не учитывается
assumed-rule-inferred = строка { $line }: по правилу «{ $usual }» ход { $ended } последний, но игра идёт дальше, поэтому взято «{ $rule }»
assumed-unknown-rule = правило «{ $name }» неизвестно, взято «{ $rule }»; другое задаёт --rule
assumed-guessed-size = размер доски не указан, взят { $size }x{ $size }; его задаёт --size
assumed-guessed-turn = очередь хода не указана; по числу камней ходят { $side }
assumed-part-of-board = диаграмма прочитана как часть доски { $size }x{ $size }, в остальном пустой
assumed-whole-board = диаграмма прочитана как вся доска { $size }x{ $size }; части доски нужны буквы и номера
assumed-other-coordinates = в диаграмме другие координаты; она прочитана как нарисована, a1 слева внизу
assumed-labelled-points = { $text } в диаграмме — подписи на пустых пунктах, а не камни
assumed-crosses-are-black = X прочитан как чёрные, хотя камней O больше
assumed-guessed-rule = правило не указано, взято «{ $rule }»; его задаёт --rule
assumed-guessed-encoding = кодировка текста, видимо, { $name }; её задаёт --encoding
assumed-undecoded = часть байтов не читается в { $name }; другую кодировку задаёт --encoding
assumed-unread-opening = строка { $line }: в { $property } могут быть дебютные ходы, которых нет на доске
assumed-illegal-last-move = строка { $line }: ход { $number } ({ $x },{ $y }) сделан в занятый пункт или вне доски; он не сыгран, и { $mover } проигрывают
assumed-misnamed-file = результат в имени файла не подходит к партии и не учтён
assumed-read-as-title = строка { $line } прочитана как заголовок, а не ходы: «{ $text }»
assumed-read-as-comment = строка { $line }: «{ $text }» прочитано как комментарий, а не ходы
assumed-more-unplayed = и ещё { $count ->
        [one] { $count } такое замечание
        [few] { $count } таких замечания
       *[other] { $count } таких замечаний
    }
assumed-joined = строка { $line } отнесена к той же партии, несмотря на пустую строку
assumed-seats-swapped = была смена цвета, поэтому имена и счёт прочитаны по местам игроков
assumed-odd-sign = строка { $line }: { $word } прочитано как следующий ход, хотя перед ним стоит { $signs }
assumed-may-be-labels = строка { $line }: «{ $text }» прочитано как ходы, а не числа или имя
assumed-unclear-result = результат читается двояко и не учтён
no-home = нет домашней папки; задайте GOMOKU_HOME
store-save = партия не сохраняется: { $cause } ({ $folder })
store-no-save-folder = партия не сохраняется: { $cause }
store-passed-over = не удалось продолжить { $file }: { $cause }
store-delete = не удалось удалить партию: { $cause }
store-delete-study = не удалось удалить: { $cause }
store-keep-study = студия не сохранена: { $cause }
store-keep-setting = настройка не сохранена: { $cause }
store-read-progress = не удалось прочитать ваш прогресс: { $cause }
store-keep-progress = ваш прогресс не сохраняется: { $cause }
unread-line = в { $file } не читается строка { $line }; остальное учтено
unread-lines = в { $file } не читаются строка { $first } и ещё { $more }; остальное учтено
load-too-large = сохранение больше предела в 1 МиБ
load-not-a-save = это не сохранение gomoku; попробуйте «gomoku open»
load-damaged-draft = черновик повреждён
load-later-draft = у черновика версия { $version }, нужна более новая gomoku
load-draft-in-use = этот черновик пишет другая gomoku
load-later-version = сохранено более новой gomoku в формате версии { $version }; эта читает версию { $own }
load-no-player = не указан игрок { $property }
load-bad-value = { $property }[{ $value }] не имеет смысла
load-bad-time = время [{ $value }] не имеет смысла
load-setup-in-opening = в дебюте { $opening } нет расстановки
load-not-played = по ходу партии есть пасы или расстановка
load-step = шаг { $number }: { $cause }
load-bad-codes = не читается файл .host с кодами партии

## The network

# An offer as "the … offer" names it.
# In the genitive, after «предложение».
offer-kind-undo = отмены хода
offer-kind-draw = ничьей
offer-kind-rematch = реванша
net-bad-address = «{ $text }» — не адрес (например, my-laptop, 192.168.1.5:19019 или [::1]:19019)
net-no-such-host = хост { $name } не найден
net-port-busy = порт { $port } занят; задайте другой: --listen АДРЕС:ПОРТ (0 — любой свободный)
net-listen = не удалось открыть { $address }: { $cause }
net-same-codes = коды игрока и зрителя должны различаться
net-unfit-game = эту партию нельзя играть по сети: { $cause }
net-refused = в соединении отказано: по адресу { $address } нет игры
net-unreachable = нет связи с { $address }: { $cause }
net-wrong-code = неверный код (у join и watch коды разные)
net-other-version = у хоста протокол версии { $version }, а здесь { $own }; обновите более старую программу
net-outdated-host = у хоста устаревшая gomoku, ему нужно обновление
net-seat-taken = место занято (если оно ваше, введите то же имя; с нового адреса подождите минуту)
net-full = мест для зрителей больше нет
net-not-gomoku = по этому адресу отвечает не хост gomoku
net-dismissed = хост разорвал соединение: { $cause }
net-link = связь с хостом прервалась: { $cause }
net-system = не удалось настроить сеть: { $cause }
peer-closed = соединение закрыто
peer-silent = ответ не пришёл вовремя
peer-stalled = другая сторона не читает данные
peer-oversized = получен кадр в { $size ->
        [one] { $size } байт
        [few] { $size } байта
       *[other] { $size } байт
    } при пределе { $most }
peer-foreign = это не протокол gomoku
peer-tampered = данные повреждены или изменены в пути
peer-malformed = получено неверное сообщение
peer-unexpected = получено неожиданное сообщение
peer-flood = слишком много сообщений
peer-out-of-turn = ход вне очереди
peer-illegal = нарушены правила: { $cause }
net-restored = восстановлено по копии партии у гостя: { $steps }
net-game-replaced = партия хоста отличается от показанной здесь и заменяет её
net-older-rules = старая gomoku на той стороне считает это ничьей, ей нужно обновление
net-dropped = отключён { $peer }: { $cause }
net-dropped-watcher = отключён зритель { $peer }: { $cause }
net-turned-away = не допущен { $peer }: { $cause }
rejected-code = неверный код
rejected-version = другая версия протокола
rejected-outdated = его gomoku устарела, нужно обновление
rejected-seat = место занято
rejected-full = мест для зрителей больше нет
refused-not-over = партия ещё не окончена
refused-nothing-to-undo = у вас нет хода для отмены
refused-offer-open = предложение { $offer } ещё в силе
refused-no-offer = предложений сейчас нет
refused-empty-chat = сообщение пустое
refused-long-chat = в строке чата не больше { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }
refused-too-fast = слишком часто; подождите немного
refused-not-connected = связи ещё нет
offer-accepted = предложение { $offer } принято
offer-declined = предложение { $offer } отклонено
offer-void = предложение { $offer } снято: позиция изменилась
net-late = ваш ход опоздал: позиция изменилась
code-empty = код пуст
code-too-long = в коде не больше { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }
code-control = в коде есть управляющие символы

## Outside engines

engine-none = движок не задан через --vs-engine
engine-bad-command = команда движка пуста или в ней не закрыта кавычка
engine-spawn = не удалось запустить { $name }: { $cause }
engine-win-length = { $name } играет только до пяти в ряд, а не до { $win }
engine-crashed = сбой движка { $name }
engine-crashed-with = сбой движка { $name } ({ $status })
engine-hung = движок { $name } завис: нет ответа { $seconds } с
engine-flooded = движок { $name } засыпал выводом, но не ответил
engine-refused = движок { $name } отказался играть: { $cause }
engine-illegal = движок { $name } дал недопустимый ответ: { $cause }
engine-not-a-point = «{ $text }» — не пункт (x,y)
engine-stopped = движок { $name } остановлен

## Tournament openings

# One of renju's 26 openings: its code, which is the same in every language, and its name.
opening-name =
    { $code } { $code ->
        [D1] Кансэй
        [D2] Кэйгэцу
        [D3] Сосэй
        [D4] Кагэцу
        [D5] Дзангэцу
        [D6] Угэцу
        [D7] Кинсэй
        [D8] Сёгэцу
        [D9] Кюгэцу
        [D10] Сингэцу
        [D11] Дзуйсэй
        [D12] Сангэцу
        [D13] Юсэй
        [I1] Тёсэй
        [I2] Кёгэцу
        [I3] Косэй
        [I4] Суйгэцу
        [I5] Рюсэй
        [I6] Унгэцу
        [I7] Хогэцу
        [I8] Рангэцу
        [I9] Гингэцу
        [I10] Мёдзё
        [I11] Сягэцу
        [I12] Мэйгэцу
       *[I13] Суйсэй
    }

# A fifth is a point that Black offers for the fifth move. White selects one, and it is played.
fifth = { $letter } { $point }
fifths = Пятые: { $fifths }
fifths-title = Пятые ходы
zone-square = центральный квадрат { $side }x{ $side }, { $from }-{ $to }
title-opening = { $game }: { $name }
colours-open = цвет не определён
outcome-passes = { $result } (два паса подряд)

command-swap = Сменить цвет
command-keep-colour = Оставить цвет
command-offer-ten = Десять пятых ходов
command-declare = Объявить число пятых ходов
command-type-fifth = Буква пятого хода
command-next-fifth = Следующий 5-й
command-previous-fifth = Предыдущий 5-й
command-pass = Пас
key-declare = объявить
key-declare-more = большее число
key-offer = предложить
key-select = выбрать
key-fifth = пятый
key-letter = буква
choice-keep = оставить { INFLECT($side, -small) }
choice-swap = взять { INFLECT($side, -small) }
choice-offer-ten = десять пятых
prompt-fifth-count = Пятых:
prompt-fifth-letter = Буква или пункт:

form-tournament = { $game }, { $opening }
about-tournament-renju = Фолы чёрных: 3x3, 4x4, длинный ряд. Дебютный регламент турнирный; другие есть в параметрах.
about-rif = Три камня и смена цвета. После четвёртого чёрные дают два пятых хода, белые выбирают один.
about-yamaguchi = Как rif, но число пятых ходов объявляет начинающий.
about-soosorv-8 = Как rif, но с 4-м ходом белые объявляют от 1 до 8 пятых, и чёрные могут сменить цвет.
about-taraguchi-10 = Смена цвета после каждого из пяти ходов в растущих квадратах. Или десять пятых ходов.
about-side-swaps = Начинают чёрные. В дебюте возможна смена цвета.

# Whose decision it is.
turn-swap = { $name } ({ INFLECT($side, -small) }): менять цвет?
turn-declare = { $name }: сколько пятых ходов?
turn-offer = { $name }: пятый ход, { $number } из { $count }
turn-select = { $name }: выбор пятого хода

# What the person on turn has to know.
task-place-one-more = Поставьте ещё один камень; затем соперник выберет цвет
task-within = Ход { $number } — в { $square }
task-choose = Далее ходят { INFLECT($side, -small) }
task-swap-fifths =
    { $count ->
        [1] Чёрные сделают пятый ход без выбора
        [few] Чёрные предложат { $count } пятых хода
       *[other] Чёрные предложат { $count } пятых ходов
    }
task-swap-or-ten = Далее один пятый ход и смена цвета или десять пятых без смены
task-declare = Сколько пятых ходов дадут чёрные, от 1 до { $most }? Соперник сможет сменить цвет
task-fourth =
    { $count ->
        [1] Ход 4 — куда угодно; затем пятый ход чёрных
        [few] Ход 4 — куда угодно; затем чёрные дают { $count } пятых хода
       *[other] Ход 4 — куда угодно; затем чёрные дают { $count } пятых ходов
    }
task-fourth-declare = Ход 4 — куда угодно; затем вы объявите число пятых ходов
task-offer = Дайте { $count ->
        [one] { $count } пятый ход
        [few] { $count } пятых хода
       *[other] { $count } пятых ходов
    } без симметрии. Выберут белые
task-select = Выберите пятый ход чёрных; затем сделайте шестой
task-after-pass = Если и вы спасуете, будет ничья
news-and-task = { $news }. { $task }

# What was decided.
chose-swap = { $name }: теперь { INFLECT($side, -small) }
chose-keep = { $name }: остаются { INFLECT($side, -small) }
chose-ten = { $name }: десять пятых
chose-count = { $name }: { $count ->
        [one] { $count } пятый ход
        [few] { $count } пятых хода
       *[other] { $count } пятых ходов
    }
chose-offer = { $name }: предложен { $fifth }
chose-fifth = { $name }: выбран { $fifth }
chose-pass = { $name }: пас

# Line mode. What a person types stays as it is in every language: swap, keep, ten and pass.
line-opening = Дебют: { $name }
line-ask-swap = { $turn } (swap или keep)
line-ask-swap-or-ten = { $turn } (swap, keep или ten — десять пятых ходов)
line-ask-declare = { $turn } (от 1 до { $most })
line-ask-select = { $turn } (его буква или пункт)
line-decision-taken-back = Последнее решение отменено.
line-help-opening = В дебюте запрос подскажет, что ввести: swap или keep, число пятых ходов или букву пятого хода.
line-help-pass = Введите pass, чтобы пропустить ход. Два паса подряд — ничья.

opening-needs-renju = дебют { $opening } играют по правилам рэндзю на доске размера 15
step-too-far = этот ход — только в { $square }
step-must-declare = сейчас нужно объявить число пятых ходов, от 1 до { $most }
step-must-offer = сначала предложите пятые ходы
step-not-offered = { $point } нет среди предложенных пятых ходов
step-already-offered = { $point } уже предложен
step-symmetric = { $point } симметричен { $twin }, предложенному как { $letter }
step-pass-in-opening = до конца дебюта пасовать нельзя
step-pass-too-early = в первые три хода пасовать нельзя
step-pass-outside-renju = пас есть лишь в рэндзю
no-such-fifth = буквы пятых ходов — от A до { $last }

# The first of these is also sent to the old program, which shows 80 columns of it.
refused-too-many-passes = в сетевой партии больше нет места для пасов

## The study board

command-study = Открыть в студии
command-studies = Студии
command-delete-study = Удалить студию
command-next-fork = К развилке или заметке
command-previous-fork = К прошлой развилке, заметке
command-elsewhere = Та же позиция в дереве
command-find = Найти заметку, подпись
command-comment = Написать заметку
command-label = Подписать пункт
command-mark = Отметить пункт
command-grade = Оценить ход
command-name-move = Назвать ход
command-study-rule = Сменить правило студии
command-add-pass = Добавить пас
command-delete-move = Удалить с этого хода
command-promote = Повысить вариант
command-undo-edit = Отменить правку
command-redo-edit = Вернуть правку
command-save-study = Сохранить студию
command-save-as = Сохранить в другой файл
command-versions = Вернуть прежнюю версию
command-discard-draft = Удалить черновик
command-name-study = Назвать студию
command-set-up = Расставить позицию
command-black-stones = Чёрные камни
command-white-stones = Белые камни
command-other-to-move = Передать ход
command-remove-stone = Убрать камень
command-clear = Очистить доску
command-rotate = Повернуть студию
command-mirror = Отразить студию
command-shift = Сдвинуть студию
command-paste = Вставить ходы, ссылку
command-copy-moves = Копировать ходы
command-analyse = Бесконечный анализ
command-win-by-fours = Выигрыш четвёрками
command-win-by-threes = Выигрыш тройками
command-defences = Найти все защиты
command-even-move = Найти самый равный ход
command-more-lines = Больше вариантов
command-fewer-lines = Меньше вариантов
command-step-line = Варианты по шагам
command-add-line = Добавить ходы в дерево
command-practise = Тренировать репертуар
command-other-side = Учить за другую сторону
command-reveal = Показать ход
command-next-line = Следующая ветка

key-add-line = в дерево
key-add-or-remove = ставить/убрать
key-analyse = анализ
key-comment = заметка
key-done = готово
key-find = найти
key-label = подпись
key-line = вариант
key-lines = число
key-mark = метка
key-name = имя
key-new-line = новая строка
key-next-line = дальше
key-other-side = другой цвет
key-practise = учить
key-reveal = ответ
key-see-line = смотреть
key-set-up = позиция
key-shift = сдвиг
key-solve = решить
key-studies = студии

line-help-study = Правка: pass, delete, promote, revert или save; comment, find, name или paste с текстом.
line-help-saving = Файлы: save ФАЙЛ, versions и restore N; studies покажет открытые студии, study N перейдёт к одной.
line-help-grades = Ещё: grade с !!, !, ?, ?? или none; title с названием хода; rule с правилом, например renju.

prompt-label = Подпись:
prompt-move-name = Название хода:
prompt-find = Найти:
prompt-study-name = Имя:
prompt-file = Файл:
prompt-moves = Ходы или ссылка:

ask-overwrite = Заменить файл?
ask-overwrite-text = Он изменился на диске. Если сохранить в него студию, изменения пропадут.
ask-unsaved = Выйти без сохранения?
ask-unsaved-text = Ваши правки не сохранены.
ask-unsaved-file = Ваши правки не сохранены в { $file }.
ask-recover = Вернуть правки?
ask-recover-text = В черновике от { $date } есть правки, не сохранённые в этом файле.
ask-elsewhere = Сохранить в другом месте?
ask-delete-study-text = Студия и её прежние версии будут удалены навсегда.
ask-delete-draft-text = Правки из черновика пропадут навсегда.

studies-title = Студии
studies-new = Новая: { $game } { $size }x{ $size }
studies-open = { $name } (открыта)
studies-unsaved = { $name } (не сохранена)
studies-replaced = { $name } (до возврата)
studies-draft = { $name } (черновик)
studies-none-open = Открытых студий нет
versions-title = Прежние версии
versions-row = { $date }, { $bytes } Б
versions-none = Прежних версий пока нет
versions-status = Нынешнее содержимое тоже останется как версия

study-new = { $game }: студия
study-board = { $game } { $size }x{ $size }
# Beside the name.
study-saved = сохранено
study-saving = сохранение
study-unsaved = не сохранено
study-comment = Заметка
study-blank = { $place } делает ход, { $set_up } расставляет камни. Можно вставить список ходов или ссылку. Все правки сохраняются.
study-blank-file = { $place } делает ход, { $set_up } расставляет камни, { $save } сохраняет.
study-set-up = Расстановка
study-set-up-brief = 1 чёрные, 2 белые, 3 чей ход, 4 поворот, 5 зеркало, 6 сдвиг, 7 стереть
study-elsewhere =
    { $count ->
        [1] Есть и в другой ветке ({ $key } — перейти)
        [one] Есть ещё в { $count } ветке ({ $key } — перейти)
       *[other] Есть ещё в { $count } ветках ({ $key } — перейти)
    }
study-elsewhere-moves = Из других веток ({ $key }): { $points }
grade-very-good = Отличный ход
grade-good = Хороший ход
grade-interesting = Интересный ход
grade-doubtful = Сомнительный ход
grade-bad = Плохой ход
grade-very-bad = Очень плохой ход
study-elsewhere-comment = Из другой ветки: { $text }
study-rule-guessed = Правило угадано (сменить: { $key })
study-rule-set = Теперь правило «{ $rule }»
study-no-other-rule = другое правило не подходит к этой доске и главному варианту
study-rule-unfit = правило «{ $rule }» не подходит к этой доске
study-nothing-to-grade = здесь нет хода для оценки
study-misspelt = после grade идёт !!, !, ?, ?? или none; после rule — freestyle, standard, renju, caro или caro-exact

study-undone = Отменено: { $change }
study-redone = Возвращено: { $change }
change-moves = новые ходы
change-deletion = удаление ходов
change-promotion = повышение варианта
change-comment = заметка
change-label = подпись
change-mark = метка
change-grade = оценка хода
change-move-name = название хода
change-rule = правило
change-set-up = расстановка
change-transform = перенос всей студии
change-draft = правки из черновика

study-deleted-moves = Удалено ходов: { $count }
study-deleted-commented = Удалено ходов: { $count }, заметок: { $comments }
study-promoted = Теперь этот вариант первый на своей развилке
study-pasted =
    { $count ->
        [one] Вставлен { $count } ход
        [few] Вставлено { $count } хода
       *[other] Вставлено { $count } ходов
    }
study-found = Найдено: { $number } из { $count }
study-farewell = Студия сохранена в { $path }
study-farewell-file-draft = Правки не сохранены в { $file }. При следующем открытии их можно вернуть из черновика { $draft }
study-farewell-draft = Правки не сохранены. Их черновик откроет "gomoku study": { $draft }
study-farewell-unsaved = Последние правки студии не сохранены.
filing-not-saved = файл { $file } не сохранён: { $cause }
obstacle-changed = он изменился на диске
obstacle-loses = пропадёт: { $lost }
obstacle-format = этот формат только читается
obstacle-unreadable = он больше не откроется ({ $cause })
obstacle-saved-game = это сохранённая партия, она остаётся как сыграна
obstacle-taken = файл { $file } уже есть
filing-no-draft = черновик не сохранён: { $cause }
filing-no-version = сохранено, но без прежней версии: { $cause }
filing-no-such-version = такой версии нет; список покажет versions
filing-draft-discarded = Черновик удалён
filing-recovered = Правки из черновика возвращены
filing-restored = Прежняя версия возвращена
filing-restored-unsaved = Это прежняя версия. Сохраните её, чтобы вернуть в файл

study-bad-name = имя не может быть пустым, начинаться с точки, содержать / \ : * ? " < > |
study-breaks-main-line = главный вариант станет невозможен: { $cause }
study-is-main-line = это уже главный вариант
study-no-moves = ходов нет
study-not-elsewhere = в других ветках этой позиции нет
study-not-found = «{ $text }» нет в заметках и подписях
study-nothing-to-delete = здесь нечего удалять
study-nothing-to-practise = ходов для тренировки пока нет
study-nothing-to-redo = нет правок для возврата
study-nothing-to-undo = нет правок для отмены
study-off-the-board = камень или метка одной из веток уйдёт с доски
study-other-size = это ходы с доски { $size }x{ $size }; вставьте их в новую студию

search-begun = Поиск...
search-even = Равные ходы, глубина { $depth }
search-fours = Выигрыш четвёрками
search-threes = Выигрыш тройками
search-defences = Защиты
search-ended = { $title }: готово
search-line = { $point }: { $outlook }
# In a narrow column. They count the winner's moves.
search-wins-in = выигр { $moves }
search-loses-in = проигр { $moves }
search-no-fours = { $side } не выигрывают четвёрками.
search-no-threes = { $side } не выигрывают тройками и четвёрками.
search-unknown = Решить не удалось.
search-no-threat = { $side } не грозят выиграть тройками и четвёрками.
search-threat =
    { $moves ->
        [1] { $side } грозят выиграть сразу.
        [one] { $side } грозят выиграть в { $moves } ход.
        [few] { $side } грозят выиграть в { $moves } хода.
       *[other] { $side } грозят выиграть в { $moves } ходов.
    }
search-holding = Защиты { INFLECT($side, -genitive) }: { $points }
search-undecided = Ещё не ясно (?): { $count }
search-no-defence = У { INFLECT($side, -genitive) } нет защиты.

practice-title = Тренировка за { INFLECT($side, -genitive) }
practice-lines = Выучено веток: { $count }
practice-moves = С первой попытки: { $found } из { $count }
practice-begun = Найдите ход, который вы подготовили за { INFLECT($side, -genitive) }.
practice-right = { $point } — верно. А дальше?
practice-mirrored = { $point } — верно. В студии симметричный ход, { $own }. А дальше?
practice-wrong = { $point } нет в вашей студии. Ещё раз.
practice-bad = { $point } отмечен как плохой или проигрышный. Ещё раз.
practice-turned = { $point } — верно. В студии это другая ветка, доска повёрнута. А дальше?
practice-revealed = В вашей студии: { $points }
practice-learned = Вся ветка пройдена без ошибок.
practice-comes-again = Ветка пройдена. Она ещё повторится.
practice-all-learned = Вы знаете все ветки за { INFLECT($side, -genitive) }.

## RenLib libraries

file-library-version = это библиотека RenLib { $major }.{ $minor }; читаются версии до 3.4
file-library-cut-short = библиотека оборвана
file-library-point = библиотека повреждена: байт { $offset } — не пункт доски
file-after-library = библиотека повреждена: дерево кончается на байте { $offset }, а файл — нет
assumed-library-rule = главный вариант нарушает правила рэндзю, поэтому взято правило «{ $rule }»
assumed-main-line-cut = ход { $number } главного варианта невозможен и оставлен как побочный вариант
assumed-library-ends-early = библиотека кончается там, где ожидались ходы; возможно, она оборвана
assumed-moves-in-one-node = строка { $line }: в одном узле несколько ходов; они сыграны по порядку
assumed-resigning-move = строка { $line }: { $text } прочитано как сдача, а не как ход
library-size = в библиотеке RenLib доска 15x15, а здесь { $size }x{ $size }
library-in-utf8 = текст в UTF-8, а RenLib показывает его в кодировке Windows; её задаёт --lib-encoding, например windows-1251
library-cannot-spell = не весь текст можно записать в { $encoding }; без --lib-encoding будет UTF-8

## What a format cannot hold, as items of a list

dropped-setup = расстановка (её камни стали первыми ходами)
dropped-later-setup = поздние расстановки и ходы после них
dropped-from-pass = пас на ходу { $number } и всё после него
dropped-size = размер доски ({ $size })
dropped-numbers = номера ходов до последней расстановки
dropped-win = длина ряда ({ $win })
dropped-rule = правило ({ $rule })
dropped-variations = варианты
dropped-comments = заметки
dropped-marks = подписи и метки
dropped-other-marks = метки, кроме крестика на последнем камне
dropped-players = имена игроков
dropped-result = записанный результат
dropped-title = название, турнир и дата
dropped-times = время
dropped-properties = прочие свойства ({ $names })
dropped-layout = исходное оформление файла
dropped-encoding = кодировка { $name } (новому тексту нужна UTF-8)
dropped-undecoded = байты, не прочитанные как текст
dropped-library-version = версия библиотеки (правкам нужен RenLib 3.4)
dropped-code-page = читаемый текст в RenLib (новый текст в UTF-8)
dropped-node-names = названия ходов (станут строками заметок)
unwritable-format = в файл такого вида нельзя сохранить правки
unwritable-unreadable = не записано, так как потом не откроется: { $reason }
show-player = { $side }: { $name }
show-result = Записанный результат: { $result }
won = { $side } выиграли
won-by-resignation = { $side } выиграли, соперник сдался
won-on-time = { $side } выиграли по времени
column-number = Ход
column-side = Цвет
column-point = Пункт
column-chance = Шансы

## gomoku convert

convert-no-format = { $path }: по имени не понять формат; добавьте --to sgf, lib, psq, moves, html, svg или png
convert-not-to-terminal = этот формат не текстовый и в терминал не выводится; укажите файл
convert-cannot-draw = не удалось нарисовать доску
convert-dropped = опущено: { $list }
convert-other-games = все партии из { $count }, кроме первой (выбрать: --game)
convert-broken-games = нечитаемые партии: { $broken } из { $count }
convert-in-game = партия { $number }: { $remark }

## Pasted games

assumed-not-by-colour = строка { $line } и следующие ходы прочитаны как один список; если в каждой строке ходы одной стороны, начните их с «Black:» и «White:»
assumed-indented = строка { $line } отнесена к партии, несмотря на отступ; вариант возьмите в скобки

## The explorer: reading

limit-database = файл базы больше предела в { $most } МиБ
explorer-progress = Чтение партий: { $percent }% ({ $count })
explorer-broken-file = { $path }: { $reason }
explorer-broken-game = { $path }, партия { $number }: { $reason }
explorer-broken = пропущено повреждённых партий и файлов: { $count }; прочитано: { $read }
explorer-doubts =
    { $count ->
        [1] { $path }, партия { $number }: { $note }
       *[other] партий с замечаниями: { $count }, например { $path }, партия { $number }: { $note }
    }
explorer-all-broken = партии не читаются
explorer-passed-over =
    { $count ->
        [1] { $path } — не файл партий, он пропущен
       *[other] пропущено файлов других видов: { $count }, например { $path }
    }
explorer-changed = файл { $path } изменился после чтения
explorer-other-boards = это доска { $size }x{ $size }, и { $count ->
        [one] { $count } партия не учтена
        [few] { $count } партии не учтены
       *[other] { $count } партий не учтено
    }; другую задают --size и --win
explorer-other-rules = учтены только партии по правилу «{ $rule }», не учтено: { $count }; --rule задаёт другое или all
explorer-rule-only = только { $rule }, без { $count }
explorer-copies = повторы из других файлов учтены один раз: { $count }, например в { $path }
explorer-filtered-out =
    { $count ->
        [1] единственная партия не проходит фильтры
        [one] из { $count } партии ни одна не проходит фильтры
       *[other] из { $count } партий ни одна не проходит фильтры
    }
explorer-bad-years = укажите год или годы: 2019, 2015-2019, 2015- или -2019

## The explorer: the heads of columns and filters

explorer-move = Ход
explorer-games = Партий
explorer-black = Чёрные
explorer-draw = Ничья
explorer-white = Белые
explorer-score = Очки
explorer-all = Все
explorer-year = Год
explorer-result = Итог
explorer-event = Турнир
explorer-file = Файл
# A game's number in its file
explorer-number = Номер
explorer-player = Игрок
explorer-rule = Правило
# Before the file or folder that the games come from
explorer-path = Источник
explorer-own = ваши партии
# Before the number of broken games
explorer-left-out = Пропущено

## The explorer on the study board

command-explore = Открыть базу партий
command-list-games = Партии и фильтры базы
key-explore = база
key-games-and-filters = партии, фильтры
key-play-row = ход
key-back-to-list = к списку
key-filter = фильтр
prompt-player = Игрок, любым цветом:
prompt-event = Турнир:
prompt-black = Имя за чёрных:
prompt-white = Имя за белых:
prompt-years = Годы, например 2015-2019:
prompt-rule = Правило (renju, taraguchi...):
prompt-games-path = Файл или папка партий:
explorer-title = База партий
explorer-board-title = { $game }: база
explorer-found =
    { $count ->
        [0] Партий нет
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }
explorer-latest = Последние
explorer-filters = Фильтры
explorer-filter = { $name }: { $text }
explorer-place = Партия { $number } из { $count }
explorer-broken-place = Пропущено: { $number } из { $count }
explorer-tally = { $point }, { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }: побед чёрных { $black }, белых { $white }, ничьих { $draw }
explorer-game-of-event = { $event }, { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
explorer-game-of-file = { $file }, партия { $number }, { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
explorer-no-games = Сохранённых партий пока нет. Чтобы открыть файл или папку, нажмите { $key }, затем 7.
explorer-other-board = Все партии сыграны на другой доске.
explorer-new-position = Партий с этой позицией нет.
explorer-nothing-read = партии не читаются: { $reason }
explorer-not-opened = партия не открывается: { $reason }

## The course and the puzzles

chapter = Глава { $number }: { $title }
drill-watching = Смотрите
drill-chapter-done = Глава пройдена.
drill-choices = На выбор: { $points }.
drill-daily = Задача дня, { $date }
key-next-stone = следующий ход
key-show-point-for = покажет ход (рейтинг -{ $points })
puzzle-hint-cost = Показ хода: рейтинг -{ $points }
puzzle-is-back = Эта задача на повторение
choose-among = выберите из { $points }
choose-a-stone = выберите камень того цвета, который берёте
no-hint-here = здесь нет совета; неверный выбор будет объяснён
task-take = { $side } на ходу. Какой цвет вы берёте? Выберите камень этого цвета.
task-opening-stone = Нужен камень для { INFLECT($side, -genitive) }.
attempt-slower = Это тоже выигрывает, но медленнее: ходов нужно { $moves } вместо { $best }.
attempt-worse-colour = { $side } стоят хуже.
attempt-too-strong = { $point } слишком сильно: у { INFLECT($side, -genitive) } { $percent }% шансов.
theme-five = Пятёрка
theme-block-four = Закрыть четвёрку
theme-open-three = Из тройки в четвёрку
theme-block-three = Закрыть тройку
theme-which-end = С какой стороны закрыть
theme-double = Вилки
theme-quiet = Тихие ходы
homework-untried = не начата
homework-unsolved = не решена
homework-at-once = решена с первой попытки
homework-hinted = решена с советом
homework-retried = решена после ошибки

## Oversights, and the guided game

mark-oversight = зевок
fault-unblocked = { $point } зевает { INFLECT($threat, -accusative) } { INFLECT($side, -genitive) }.
fault-overlooked-win =
    { $moves ->
        [one] { $point } зевает выигрыш в один ход.
       *[other] { $point } зевает выигрыш в { $moves } хода.
    }
guide-warning = Осторожно, у { INFLECT($side, -genitive) } { $threat }! Защита: { $points }.
guide-take-back = Взять ход назад?
key-take-back = взять назад
opponent-guided = Компьютер с тренером
opponent-adaptive = Компьютер по рейтингу
about-guided = Тренер предупредит об угрозе и даст вернуть зевок. Без рейтинга.
about-adaptive = Уровень подбирается так, чтобы вы выигрывали около половины.
stakes-warning = На рейтинг, если без советов и отмен.
stakes-guided = С тренером, без рейтинга.
no-longer-rated = Эта партия больше не идёт в рейтинг

## Progress

command-progress = Ваши успехи
command-next-step = Следующий шаг
command-its-chapter = Глава об этой ошибке
command-its-puzzles = Задачи на эту ошибку
key-next-step = дальше
key-its-chapter = глава
key-its-puzzles = задачи
way-progress = ваши успехи
career-welcome = Впервые здесь? Курс учит с первого камня.
career-rating = Рейтинг: { $rating }
career-no-rating = Рейтинга пока нет
career-puzzle-rating = Рейтинг в задачах: { $rating }
career-days =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[other] { $days } дней подряд
    }
career-games = Партий с компьютером: { $count }
career-levels = Побеждённые уровни: { $levels }
career-none = пока нет
career-course = Курс: { $done } из { $total } упр.
career-puzzles = Задачи: решено { $done } из { $total }, повторить { $due }
career-habits = Ваши последние ошибки по видам
career-no-habits = Здесь появятся ваши частые ошибки.
career-no-graph = Здесь появится график.
career-next = Дальше: { $step }
career-next-key = Дальше: { $key }
habit = { $kind } ({ $count })
habit-five = Зевок выигрыша в один ход
habit-block-four = Зевок проигрыша в один ход
habit-open-three = Не использована своя тройка
habit-block-three = Не закрыта открытая тройка
habit-defend = Пропущена форсированная атака
habit-missed = Упущенный выигрыш: { $theme }
step-resume = Продолжить партию
step-guided = Партия с тренером, уровень { $level }
step-even = Партия по вашему рейтингу
step-repeat = Повторить задачи: { $count }
step-daily = Задача дня
step-puzzles = Решать задачи
line-chapter = { $title }, упражнений { $done } из { $total }
line-chapter-done = { $title }, пройдена
line-ask-take = Введите black или white
line-ask-take-back = { $remark } Взять назад? Введите yes или no
line-ask-next-step = Введите continue для следующего шага или close
line-ask-habit = { $habit }. Введите open для главы, puzzles, next или continue
line-rating-change = Рейтинг меняется на { $change }.
line-help-learning = Для учёбы: course, puzzles, progress.
rating-guess = около { $rating }

## Games online

relay-public = публичные ретрансляторы n0 (iroh.computer)
online-connecting = Соединение через { $relay }...
online-through = Онлайн, через { $relay }.
reach-online = Код работает отовсюду, через { $relay }.
reach-network = Приглашение работает в вашей сети. Для друга издалека: host --online.
reach-machine = Приглашение работает только на этой машине.
form-reach = Где друг
form-reach-network = В этой сети
form-reach-online = Где угодно, онлайн
form-relay = Ретранслятор
about-reach = В этой сети внешние серверы не используются.
about-relay = URL вашего iroh-relay. Если пусто, берутся публичные.
online-somebody = кто-то из сети
online-bad-code = в коде онлайн-партии { $due } цифр, а здесь их { $digits }
online-bad-relay = "{ $text }" не ретранслятор; укажите URL вида https://relay.example или public
online-not-built-in = эта сборка не играет онлайн; установите её с возможностями по умолчанию
online-refused = не удаётся выйти в сеть: { $cause }
online-no-relay = нет связи: { $relay }; проверьте интернет или укажите другой ретранслятор в --relay
online-no-game = партии с таким кодом нет ({ $relay }); проверьте первые шесть цифр, --relay и ждёт ли ещё хозяин
online-locked = хозяин получил слишком много неверных кодов; попросите его перезапустить игру
online-impostor = тот, кто отвечает на этот код, не может его подтвердить; попросите у хозяина новый
online-wrong-guess = кто-то ввёл неверный код; осталось попыток: { $left }
online-last-guess = после { $most } неверных кодов новых гостей не пускают; создайте игру заново для нового кода
rejected-locked = было слишком много неверных кодов
key-look-back = ход назад
key-look-on = ход вперёд
key-to-live = к партии
line-help-watching = Введите back, next или start для просмотра, end для возврата к игре, а после неё say TEXT.

## The book, preparation and pages

command-even-sets = Найти равные наборы камней для свап2
command-grow-book = Растить книгу отсюда
command-grow-fifths = Растить книгу для десяти лучших пятых
command-stop-growing = Остановить рост книги
command-hide-book = Скрыть оценки книги
command-show-book = Показать оценки книги
command-details = Игроки, турнир, дата, итог и правила
command-offer-fifths = Ввести предложенные пятые
command-compare-games = Где мои партии ушли от этого анализа?
command-hand-out = Страница или рисунок для раздачи
prompt-hand-out = Файл (.html, .png или .svg):
prompt-detail = { $name }:
hand-out-no-format = имя должно кончаться на .html, .png или .svg
details-title = Партия
detail-round = Тур
detail-date = Дата
detail-result = Итог
change-details = данные партии
change-decision = решение
study-bad-date = дата пишется как 2026-03-14, 2026-03 или 2026
study-bad-result = итог пишется как 1-0, 0-1 или draw
study-bad-opening = такого дебюта для этой доски и правил нет
study-no-opening = этот вариант не следует дебютному правилу; оно задаётся в данных партии
study-fifths-due = нужно пятых: { $due }, а указано { $given }
study-no-departure = Ни одна из последних партий не шла по этому анализу
departure-own = { $date } вы ушли от анализа на ходу { $number }: { $point }.
departure-other = { $date } от анализа ушли { $side } на ходу { $number }: { $point }.
decision-swap = { $side } меняют цвет.
decision-keep = { $side } не меняют цвет.
decision-two = Добавляются два камня.
decision-ten = Будет предложено десять пятых.
decision-declared = Заявлено пятых: { $count }.
decision-offered = Предложенные пятые: { $points }.
search-by-engine = { $engine }, глубина { $depth }
search-even-sets = Равные наборы, глубина { $depth }
book-title = Книга
book-title-depth = Книга, глубина { $depth }
book-claim = { $value }, по мнению { $engine }
book-nothing = В книге нет ходов для этой позиции
book-growing = Растёт, изучено: { $count }
book-grown = Рост книги остановлен; изучено позиций: { $count }
book-fully-grown = Книга решила эту позицию
book-damaged = файл книги повреждён и оставлен как есть
book-later = книга создана более новой версией
book-failed = книгу нельзя использовать: { $cause }
practice-due = На сегодня: { $count }
practice-due-notice = Ходов этого анализа пора повторить: { $count }
practice-next-due = Повтор: { $date }
practice-nothing-due = Повторять пока нечего. Следующий вариант — сверх плана.
practice-refuted = По книге { $point } проигрывает. Попробуйте ещё.
practice-ends-refuted = В анализе здесь { $point }, но по книге этот ход проигрывает.
practice-right-decision = Верно.
practice-wrong-decision = В анализе другое решение.
practice-and-now = А теперь?
practice-offer = Предложите пятые: { $number } из { $count }.
practice-declare = Сколько пятых вы заявляете? Введите число.
line-help-details = Партия: black, white, event, round, date, result или opening с текстом; keep, swap, ten, two, declare N и offer ПУНКТЫ.
line-help-preparing = Подготовка: book, practise, compare со своими партиями и print ФАЙЛ.html.
review-games-progress = Разбор партии { $number } из { $count }
column-marked = Ошибки
column-last-mark = Последняя
column-moves = Ходы
page-diagram = Диаграмма { $number }
page-variation-of = Вариант к диаграмме { $number }
page-see-variation = Или { $moves }: диаграмма { $number }
page-problem = { $number }. Ходят { $side }
page-solution = Решение { $number }
page-solutions = Решения
page-unsolved = Выигрыш угрозами не найден.
page-too-long = на странице не больше { $count } диаграмм
search-shortest = { $win }; короче нельзя.
search-shortening = { $win }; возможно, есть короче.
