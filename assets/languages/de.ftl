### German. Model-written, and not reviewed by a native speaker. en.ftl is the original.
### Terms: stone Stein, point Punkt, box Feld, three Dreier, open three offener Dreier, four Vierer,
### straight four offener Vierer, double three Doppeldreier, overline Überlänge, fork Gabel,
### draw Remis, opening Eröffnung, fifth 5. Zug, swap Farbtausch, hint Tipp, review Rückblick,
### puzzle Aufgabe, study Studie, explorer Datenbank. The player is addressed as "du".
### Shapes are singular. A $name that may be "Du" stands before a colon.

language-name = Deutsch
languages-title = Sprache
command-languages = Sprache wählen (Language)
only-english = andere Sprachen brauchen eine UTF-8-Locale und gehen nicht in ASCII
join-items = { $one }, { $next }
join-clauses = { $one }; { $next }
join-sentences = { $one } { $next }
date = { $day }.{ $month }.{ $year } { $time }
date-without-year = { $day }.{ $month } { $time }
name-of-key =
    { $key ->
        [Up] Hoch
        [Down] Runter
        [Left] Links
        [Right] Rechts
        [Space] Leer
        [Home] Pos1
        [End] Ende
        [PageUp] BildAuf
        [PageDown] BildAb
        [Delete] Entf
        [Ctrl-C] Strg-C
       *[other] { $key }
    }
name-given =
    { $name ->
        [Guest] Gast
        [Watcher] Zuschauer
       *[other] { $name }
    }
theme-name =
    { $theme ->
        [wood] Holz
        [slate] Schiefer
        [paper] Papier
        [terminal] Terminal
       *[other] { $theme }
    }
opening-rule = { $id }
system-error =
    { $kind ->
        [NotFound] Datei oder Ordner nicht gefunden
        [PermissionDenied] keine Berechtigung
        [StorageFull] der Datenträger ist voll
        [ReadOnlyFilesystem] der Datenträger ist schreibgeschützt
        [IsADirectory] das ist ein Ordner
        [NotADirectory] das ist kein Ordner
        [AlreadyExists] die Datei gibt es schon
        [FileTooLarge] die Datei ist zu groß
        [TimedOut] keine Antwort
        [HostUnreachable] der Host ist nicht erreichbar
        [NetworkUnreachable] das Netz ist nicht erreichbar
        [AddrNotAvailable] die Adresse ist nicht verfügbar
        [ConnectionReset] die Verbindung wurde zurückgesetzt
       *[other] { $text }
    }

# The words that INFLECT changes.
-accusative = ein>einen offener>offenen halboffener>halboffenen doppelter>doppelten

## The game

side-black = Schwarz
side-white = Weiß
side-x = X
side-o = O
ply-pass = passt
foul-double-three = Doppeldreier
foul-double-four = Doppelvierer
foul-overline = Überlänge
rule-freestyle = Freistil
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-caro-exact = Caro exakt
opening-free = frei
game-gomoku = Gomoku
game-tic-tac-toe = Tic-Tac-Toe
game-renju = Renju
game-caro = Caro
terms = { $size }x{ $size }, { $win } in Reihe
terms-exact = { $size }x{ $size }, genau { $win } in Reihe
result-win = { $side } gewinnt
result-draw = Remis
outcome-line = { $result } mit { $win } in Reihe
outcome-board-full = { $result } (das Brett ist voll)
outcome-no-line-left = { $result } (keine Reihe mehr möglich)
outcome-no-legal-move = { $result } (Schwarz kann nicht ziehen)
outcome-foul = { $result } (Foul: { $foul })
outcome-time = { $result } auf Zeit
outcome-resignation = { $result }, Gegner gab auf
outcome-agreement = { $result } nach Einigung

## The screens

# Commands, as the menu and the help name them.
command-up = Hoch
command-left = Links
command-down = Runter
command-right = Rechts
command-left-edge = Zum linken Rand
command-right-edge = Zum rechten Rand
command-top-edge = Zum oberen Rand
command-bottom-edge = Zum unteren Rand
command-place = Stein setzen
command-accept = Öffnen
command-type-point = Punkt eingeben
command-undo = Zurücknehmen
command-redo = Wiederholen
command-numbers = Zugnummern zeigen
command-review = Partie-Rückblick
command-new-game = Neue Partie
command-play-computer = Gegen den Computer spielen
command-play-here = Zu zweit spielen, mit Namen
command-host = Freund übers Netz einladen
command-join = Partie im Netz beitreten
command-play-gomoku = Gomoku spielen
command-play-tic-tac-toe = Tic-Tac-Toe spielen
command-play-renju = Renju spielen
command-rules = Regeln dieses Spiels
command-settings = Einstellungen
command-themes = Design wählen
command-menu = Menü aller Befehle
command-help = Hilfe
command-back = Verlassen
command-quit = Beenden
command-games = Meine Partien
command-delete = Partie löschen
command-go-to-game = Zu Partie Nummer...
command-rematch = Revanche
command-next-round = Nächste Partie
command-place-x = Ein X setzen
command-place-o = Ein O setzen
command-resign = Aufgeben
command-offer-draw = Remis anbieten
command-chat = Chat
command-pause = Pause
command-go-on = Weiter
command-stronger = Eine Stufe höher
command-weaker = Eine Stufe niedriger
command-copy-invitation = Einladung kopieren
command-invite-watcher = Zuschauer-Einladung kopieren
command-take-black = Schwarz nehmen
command-take-white = Weiß nehmen
command-add-two = Zwei Steine dazu
command-hint = Tipp
command-threats = Drohungen
command-analysis = Live-Analyse
command-step-back = Zug zurück
command-step-forward = Zug vor
command-first-move = Zum Anfang
command-last-move = Zum Ende
command-previous-variation = Vorige Variante
command-next-variation = Nächste Variante
command-go-to-move = Zu Zug oder Punkt
command-autoplay = Abspielen
command-play-on = Ab hier spielen
command-next-mark = Nächster Fehler
command-previous-mark = Voriger Fehler
command-retry = Neu versuchen
command-puzzles = Aufgaben
command-lesson = Kurs
command-continue = Fortsetzen
command-next-exercise = Nächste
command-previous-exercise = Vorige
command-go-to-exercise = Zu Nummer oder Punkt
command-restart = Von vorn

# The key bar. Each stands after the name of its key.
key-accept = annehmen
key-all-commands = alle Befehle
key-another = andere
key-auto = abspielen
key-back = raus
key-cancel = Abbruch
key-cell = Feld
key-change = ändern
key-chat = Chat
key-choose = wählen
key-close = raus
key-continue = weiter
key-copy-invitation = Einladung kopieren
key-decline = ablehnen
key-delete = löschen
key-fold = auf/zu
key-go-on = weiter
key-go-to = zu Nummer
key-help = Hilfe
key-hint = Tipp
key-keep = speichern
key-save = speichern
key-discard = verwerfen
key-stay = bleiben
key-restore = zurückholen
key-later = später
key-replace = ersetzen
key-other-file = andere Datei
key-new-study = neue Studie
key-leave = raus
key-lesson = Kurs
key-menu = Menü
key-move = gehen
key-new = neu
key-next = weiter
key-next-mark = zum Fehler
key-no = nein
key-numbers = Nummern
key-ok = OK
key-open = öffnen
key-pause = Pause
key-place = Zug
key-play-on = spielen
key-quit = Ende
key-redo = vor
key-rematch = Revanche
key-next-round = nächste Partie
key-next-level = nächste Stufe
key-retry = nochmal
key-review = Rückblick
key-run = los
key-scroll = blättern
key-start = Start
key-stop = Stopp
key-try-again = nochmal
key-undo = zurück
key-variation = Variante
key-yes = ja
arrow-keys = Pfeile

# Windows and prompts.
menu-title = Menü
menu-type = Befehl suchen
menu-no-match = Kein Befehl passt.
themes-title = Design
stones-title = Steine
stones-auto = automatisch
stones-small = klein
stones-large = groß
stones-emoji = Emoji
stones-advice = Fürs kleine Textbrett. Nimm ein Paar, das rund aussieht.
stones-only-small = Mit diesem Design oder Terminal bleiben die Steine klein.
help-title = Hilfe
help-here = Hier
help-move = Cursor bewegen
help-sides = An die Seiten
help-ends = Nach oben, unten
help-cursor = Cursor oder Maus
help-everywhere = Überall
help-digits = Feld besetzen
help-interrupt = Sofort beenden
rules-stones = Setzt abwechselnd einen Stein; wer zuerst { $win } in Reihe hat (quer, längs oder schräg), gewinnt.
rules-cells = Besetzt abwechselnd ein Feld; wer zuerst drei in Reihe hat (quer, längs oder schräg), gewinnt.
rules-draw = Schafft es keiner, ist es ein Remis.
rules-freestyle = Eine längere Reihe gewinnt auch.
rules-standard = Eine längere Reihe gewinnt nicht.
rules-renju = Schwarz darf mit einem Stein keine zwei offenen Dreier, zwei Vierer oder sechs in Reihe bilden.
rules-caro = Ein Fünfer, den der Gegner an beiden Enden blockt, gewinnt nicht.
rules-caro-exact = Eine längere Reihe gewinnt nicht, ein beidseitig geblockter Fünfer auch nicht.
settings-title = Einstellungen
settings-board = Brett
settings-picture = Bild, wenn möglich
settings-text = Text
settings-mouse = Maus
settings-on = An
settings-off = Aus
settings-first-game = Spiel beim Start
settings-first-opponent = Gegner beim Start
settings-about = Änderungen werden sofort gespeichert. Tasten und Weiteres zeigt: gomoku config
ask-quit = Beenden?
ask-quit-saved = Die Partie läuft noch. Sie ist gespeichert und bleibt spielbar.
ask-quit-unsaved = Partie nicht gespeichert.
ask-leave = Verlassen?
ask-resign = Aufgeben?
ask-resign-text = Du verlierst die Partie.
ask-draw = Remis?
ask-draw-text = Stimmen beide dem Remis zu?
ask-delete = Löschen?
ask-delete-text = Die Partie ist dann für immer weg.
board-not-saved = Diese Partie ist nicht gespeichert.
prompt-point = Punkt:
prompt-point-or-number = Nummer oder Punkt:
prompt-game-number = Partienummer:
prompt-chat = Chat:
prompt-code = Der Code, den der Host anzeigt:
too-small = Zu klein

# The new-game form.
form-new-game = Neue Partie
form-play-on = Ab hier spielen
form-connecting = Verbinde...
form-game = Spiel
form-custom = Eigenes
form-more = Optionen
form-size = Größe
form-win = Gewinnlänge
form-rule = Regel
form-opening = Eröffnung
form-clock = Uhr
form-none = keine
form-opponent = Gegner
form-level = Stufe
form-side = Deine Seite
form-random = zufällig
form-seed = Seed
form-listen = Adresse
form-host = Host
form-code = Code
form-name = Dein Name
opponent-person = Zu zweit hier
opponent-computer = Computer
opponent-demo = Computer zusehen
opponent-host = Freund einladen
opponent-join = Partie beitreten
opponent-watch = Freunden zusehen
about-game = Wer zuerst { $win } in Reihe hat, gewinnt.
about-tic-tac-toe = Drei in Reihe gewinnen: quer, längs oder schräg.
about-renju = Tabu für Schwarz: 3-3, 4-4, Überlänge.
about-more = Brett, Regel, Eröffnung und Uhr.
about-size = Von 3 bis 26.
about-win = So viele in Reihe gewinnen.
about-freestyle = Auch längere Reihen gewinnen.
about-standard = Nur die genaue Länge gewinnt.
about-caro = Ein beidseitig geblockter Fünfer gewinnt nicht.
about-caro-exact = Wie Caro; sechs gewinnen nicht.
about-free = Schwarz beginnt beliebig und ist im Vorteil.
about-pro = Schwarz setzt in die Mitte, dann ab Abstand 3.
about-long-pro = Schwarz setzt in die Mitte, dann ab Abstand 4.
about-swap = Einer setzt drei Steine, der andere wählt die Farbe.
about-swap2 = Wie swap, oder zwei dazu und die Wahl abgeben.
about-clock = Minuten und Bonussekunden pro Zug.
about-opponent = Spiele hier oder mit Freunden übers Netz.
about-level = Stufe 0 ist kinderleicht, 10 ist volle Stärke.
about-side = { $side } beginnt.
about-seed = Dieselbe Zahl ergibt dieselbe Partie.
about-listen = ADRESSE:PORT; leer heißt alle Adressen.
about-host = Die Ziffern einer Online-Partie, oder die Adresse aus der Einladung.
about-own-code = Leer lassen für einen Zufallscode.
about-code = Wie beim Host angezeigt.
about-name = Die Gegenseite sieht ihn.
about-names = Ein Name, oder leer lassen. Ihr beginnt abwechselnd.

# The game being played.
level = { $number } ({ $name })
level-0 = Müde
level-1 = Munter
level-2 = Anfänger
level-3 = Locker
level-4 = Solide
level-5 = Pfiffig
level-6 = Schlau
level-7 = Stark
level-8 = Experte
level-9 = Meister
level-10 = Champion
name-you = Du
name-guest = Gast
name-computer = Computer Stufe { $level }
name-player = Spieler { $number }
name-yours = { $name } (du)
score = Stand
draws = Remis
cursor = Cursor
last = zuletzt
turn = { $side } am Zug
turn-yours = { $side } am Zug (du)
turn-paused = { $side } am Zug (Pause)
turn-thinking = { $side } am Zug (denkt nach)
turn-of = { $side } am Zug ({ $name })
turn-propose = { $name }: { $side } setzen
turn-choose = { $name }: Farbe wählen
task-place-three = Setze drei Steine; dann wählt der Gegner die Farbe
task-place-two-more = Setze noch zwei Steine; dann wählt der Gegner die Farbe
task-choose-colour = Dann zieht Weiß
task-centre = Der erste Stein kommt in die Mitte, { $centre }
task-away = Dieser Stein braucht mindestens Abstand { $distance } zu { $centre }
choice-take = { $side }
choice-add-two = zwei Steine dazu
chose-side = { $name }: { $side } gewählt
chose-two-more = { $name }: zwei Steine dazu
end-you-win = Gewonnen!
end-wins = { $name } gewinnt
end-winner = { $name } gewinnt!
end-no-line-left = Keiner kann mehr { $win } in Reihe schaffen.
end-draw = Remis
end-level = Gegen Stufe { $level } spielen
way-new-game = Computer- oder Netzpartie
way-lesson = der Kurs
way-puzzles = Aufgaben lösen
way-games = deine Partien
unfinished-game = Eine Partie ist offen: drücke { $key } oder starte gomoku --resume
invitation = Einladung: { $command }
link-connected = Verbunden
link-waiting = Warte auf Mitspieler
link-lost-waiting = Getrennt, warte
link-lost-reconnecting = Getrennt, verbinde neu
link-left = Die Gegenseite ist weg
link-watched = { $link }, { $watchers } Zuschauer
offer-undo = Rücknahme
offer-draw = Remis
offer-rematch = Revanche
offer-yours = Du bietest { $offer } an
offer-theirs = { $name } bietet { $offer } an
chat-line = { $from }: { $text }
moves-played = Züge: { $moves }
verdict-with-line = { $result }: { $line }
farewell-not-saved = Partie nicht gespeichert.
farewell-host = Gespeichert. Weiter mit: gomoku host --resume
farewell-guest = Gespeichert. Tritt erneut bei.
farewell-resume = Gespeichert. Weiter mit: gomoku --resume

# Lists and the replay.
list-place = { $number } von { $count }
collection-title = Partien der Datei
collection-game = Partie { $number }
saves-title = Meine Partien
saves-none = Noch keine Partie gespeichert.
saves-damaged = defekt: { $file }
saves-won = Sieg { $side }
saves-unfinished = offen
saves-two-people = zu zweit
saves-player = Spieler
saves-level = Stufe { $level }
saves-record = Siege-Remis-Niederlagen
saves-tally = Stufe { $level }: { $wins }-{ $draws }-{ $losses }
replay-title = { $game }-Partie
replay-move = Zug { $number } von { $count }
replay-variation = Variante { $number } von { $count }
saves-details = { $game } { $terms }; { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }; { $black } - { $white }

# Notices.
copy-title-copied = Kopiert
copy-title = Zum Kopieren
copy-also-select = Du kannst den Text auch mit der Maus markieren.
copy-select = Markiere den Text mit der Maus und kopiere ihn wie im Terminal üblich.
kept-as = Gespeichert: { $path }
damaged-save = defekt, bleibt unverändert: { $file }
needs-engine = diese Partie geht gegen { $name }: zum Fortsetzen --vs-engine angeben
no-such-exercise = Nummer { $number } gibt es nicht, nur 1 bis { $last }
no-such-game = keine Partie { $number }: die letzte ist { $last }
no-such-move = kein Zug { $number }: der letzte ist { $last }
not-a-number = "{ $text }" ist keine Zahl
copy-of-network-game = Kopie einer Netzpartie, für zwei an dieser Tastatur
nothing-marked = Der Rückblick fand keinen Fehler
review-cancelled = Rückblick abgebrochen
saving-works = Speichern geht wieder
after-network-game = das geht erst nach dieser Netzpartie
coach-is-off = der Trainer ist bis zum Ende der Netzpartie aus
draw-needs-two = ein Remis braucht zwei Menschen
game-is-over-here = hier ist die Partie aus: geh erst zurück
hints-after-opening = Tipps erst nach der Eröffnung
marks-need-review = Fehler zeigt erst der Rückblick
network-has-no-redo = im Netz gibt es kein Wiederholen
no-address = die Host-Adresse fehlt
no-board = öffne erst eine Partie
no-code = der Code fehlt
no-level = eine andere Stufe gibt es nach einer Partie gegen den Computer
no-move-to-find = jetzt ist kein Zug gesucht
no-move-to-redo = kein Zug zu wiederholen
no-move-to-review = kein Zug für den Rückblick
no-move-to-undo = kein Zug zurückzunehmen
no-variation = hier gibt es keine Variante
not-hosted = die Partie hat einen anderen Host
not-your-turn = du bist nicht am Zug
other-marks-turn = { $side } ist am Zug
only-over-network = das geht nur in Netzpartien
only-players-resign = nur Spieler können aufgeben
rematch-comes-later = Revanche gibt es erst nach dieser Partie
watchers-look-on = Zuschauer sehen nur zu

## The coach

command-show-line = Zugfolge durchgehen
command-move-back = Einen Zug zurück
command-move-on = Einen Zug vor
command-all-marks = Auch Fehler des Gegners zeigen
command-own-marks = Nur meine Fehler zeigen
command-pick-puzzles = Thema und Länge wählen
key-step = Zug
key-show-point = zeigt den Punkt
key-show-line = zeigt die Folge
key-step-through = geht die Folge durch
key-see-why = warum?
key-pick = wählen
key-theme = Thema
key-length = Länge
key-to-review = zum Rückblick
no-line = hier gibt es keine Zugfolge
hint-awaited = Suche einen Tipp...
hint-idea = Idee: { $text }
hint-given = Tipp: { $text }
line-place = Stein { $number } von { $count } der Zugfolge
gist-blocks = ein Block
gist-defends = eine Abwehr
analysis-begun = Analyse...
analysis-title = Analyse, Tiefe { $depth }
analysis-best = Am besten: { $point }, { $outlook }
threats-none = Nichts droht
threats-title = Drohungen und ihre Abwehr
threat-of = { $side }: { $threat }
threat-answered = { $threat }: { $answers }
threat-unanswered = { $threat }: keine Abwehr
review-progress = Rückblick: Zug { $done } von { $count }
review-start = Die Siegchance, Zug um Zug
review-drawn = Bestes Spiel: Remis
review-chance = Siegchance { $side }: { $percent }%
review-invitation = Findest du einen besseren Zug?
review-none = Kein Fehler gefunden.
review-none-own = Bei dir wurde kein Fehler gefunden. Die des Gegners zeigt das Menü.
drill-lesson = { $title }, { $number } von { $count }
drill-puzzle = Aufgabe { $number } von { $count }
drill-mistake = Fehler { $number } von { $count }
drill-posing = Der Trainer prüft die Stellung...
drill-judging = { $side } sucht eine Antwort...
drill-done = Gelöst. { $verdict }
drill-checking = Prüfe
drill-wrong = Nochmal
drill-undecided = Ungeklärt
drill-solved = Gelöst
puzzle-kind = { $theme }, Wertung { $rating }
puzzle-rating = Deine Wertung: { $rating }
puzzle-rating-changed = Deine Wertung: { $rating } ({ $change })
puzzle-tally = { $solved } von { $count } gelöst
puzzle-tally-with-this = { $solved } von { $count } gelöst, auch diese
picker-title = Aufgaben (gelöst/alle)
picker-all = Alle Themen
picker-length = Länge
picker-any = alle
picker-moves =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }

# Shapes go by their stones, which depend on the win length. They fill the $shape of a sentence.
shape-row =
    { $stones ->
        [2] ein Zweier
        [3] ein Dreier
        [4] ein Vierer
        [5] ein Fünfer
       *[other] eine { $stones }er-Reihe
    }
shape-rows =
    { $stones ->
        [2] ein doppelter Zweier
        [3] ein doppelter Dreier
       *[other] eine doppelte { $stones }er-Reihe
    }
shape-closed =
    { $stones ->
        [2] ein halboffener Zweier
        [3] ein halboffener Dreier
        [4] ein halboffener Vierer
       *[other] eine halboffene { $stones }er-Reihe
    }
shape-open =
    { $stones ->
        [1] ein offener Einer
        [2] ein offener Zweier
        [3] ein offener Dreier
        [4] ein offener Vierer
       *[other] eine offene { $stones }er-Reihe
    }
shape-double =
    { $stones ->
        [1] ein Doppeleiner
        [2] ein Doppelzweier
        [3] ein Doppeldreier
        [4] ein Doppelvierer
        [5] ein Doppelfünfer
       *[other] eine doppelte { $stones }er-Reihe
    }
shape-straight =
    { $stones ->
        [2] ein offener Zweier
        [3] ein offener Dreier
        [4] ein offener Vierer
        [5] ein offener Fünfer
       *[other] eine offene { $stones }er-Reihe
    }
shape-line =
    { $stones ->
        [3] eine Dreierreihe
        [4] eine Viererreihe
        [5] eine Fünferreihe
        [6] eine Sechserreihe
       *[other] eine { $stones }er-Reihe
    }
shape-two-in-a-row = ein Zweier
shape-fork = eine Gabel
shape-forbidden-block = ein Vierer (Schwarz darf nicht blocken)
shape-forbidden-block-at = ein Vierer auf { $point } (Schwarz darf nicht blocken)
shape-pair = { $first } plus { $second }
shape-there = dort { $shape }
shape-at = { $shape } auf { $point }
threat-four =
    { $stones ->
        [2] Zweier
        [3] Dreier
        [4] Vierer
        [5] Fünfer
       *[other] { $stones }er-Reihe
    }
threat-open-three =
    { $stones ->
        [1] offener Einer
        [2] offener Zweier
        [3] offener Dreier
        [4] offener Vierer
       *[other] offene { $stones }er-Reihe
    }

# What a move does. $name is a point, or one of the four names below.
move-best = Der beste Zug
move-longest = Die zäheste Abwehr
move-better = Der bessere Zug { $point }
move-answer = Die Antwort { $point } von { $side }
effect-wins = { $name } bildet { INFLECT($shape, -accusative) } und gewinnt.
effect-makes = { $name } bildet { INFLECT($shape, -accusative) }.
effect-blocks = { $name } blockt { $side } ({ $threat }).
effect-blocks-makes = { $name } blockt { $side } ({ $threat }) und bildet { INFLECT($shape, -accusative) }.
effect-stops = { $name } verwehrt { $side } { INFLECT($stopped, -accusative) }.
effect-stops-makes = { $name } bildet { INFLECT($shape, -accusative) } und verwehrt { $side } { INFLECT($stopped, -accusative) }.
effect-room =
    { $lines ->
        [0] { $name } liegt auf keiner offenen Linie.
        [one] { $name } liegt auf einer offenen Linie.
       *[other] { $name } liegt auf { $lines } offenen Linien.
    }

# Moves are always the winner's own.
standing-won = { $side } gewinnt in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
standing-lost = Keine Rettung: { $side } gewinnt in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
standing-drawn = Bei bestem Spiel endet es remis.
standing-chance = { $side } hat etwa { $percent }% Chance.
line-blow = Dann gelingt { $side } { $shape }.
line-forced = Es folgt { $line }.
line-likely = Möglich ist { $line }.
outlook-won = Sieg für { $side }
outlook-win = { $side } siegt in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }
outlook-draw = Remis
outlook-chance = { $percent }% für { $side }
verdict-win = Sieg
verdict-draw = Remis
verdict-loss = Verlust

# The review. "It" is the move that was played.
mark-missed-win = Sieg verpasst
mark-losing-move = Verlustzug
mark-mistake = Fehler
fault-missed-win = { $point } verpasst einen Sieg in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }: { $shape }.
fault-loses = { $point } verliert.
fault-mistake = { $point } ist ein Fehler: { $side } fällt von { $from }% auf { $to }% Siegchance.
fault-foul = { $point } verliert sofort: { $foul } ist für Schwarz verboten.
allows-shape =
    { $moves ->
        [one] Nun gelingt { $side } { $shape }.
       *[other] Nun gelingt { $side } { $shape } und der Sieg in { $moves } Zügen.
    }
allows-attack = Ab { $start } gelingt { $side } nun { $shape } und der Sieg in { $moves } Zügen.
allows-draw = Das gibt Remis.

# Puzzles
theme-fours = Sieg mit Vierern
theme-threes = Sieg mit Dreiern
theme-forbidden = Sieg durch Zugverbot
theme-fork = Sieg mit Gabel
theme-defend = Abwehr
theme-missed = Verpasste Siege
task-win = { $side } zieht und gewinnt in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
task-missed = Diesen Sieg hast du verpasst. { $side } zieht und gewinnt in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
task-forbidden = { $side } zieht und gewinnt in { $moves } Zügen. Im Renju darf Schwarz nicht mit Doppeldreier, Doppelvierer oder Überlänge blocken.
task-defend = { $side } wird angegriffen, und nur ein Zug hält.
task-hold = { $side } hat einen Zug, der hält.
task-best = { $side } erzwingt nichts und braucht einen guten Zug.
task-resist = { $side } verliert und sucht die zäheste Abwehr.
attempt-right = Richtig.
attempt-goes-on = { $defender } blockt auf { $point }, und { $side } braucht noch { $left ->
        [one] 1 Zug
       *[other] { $left } Züge
    }.
attempt-no-win = { $point } gewinnt nicht.
attempt-undecided = Der Beweis konnte { $point } nicht klären, daher zählt der Zug nicht. Suche einen klareren.
attempt-quicker-loss = { $point } verliert früher.
attempt-weak = { $point } reicht nicht: { $side } bleiben nur { $percent }% Chance.

## Line mode
## What a person types stays as it is in every language: help, undo, yes, row and so on.

line-welcome = { $game }: { $terms }. Tippe help für die Befehle.
line-welcome-aside = { $game }: { $terms }. Tippe stones für die Stellung oder help für die Befehle.
line-to-play = Spielen: { $command }
line-to-watch = Zusehen: { $command }
line-connected = { $link }: { $first } gegen { $second }
line-offer = { $offer }: tippe yes oder no
line-plays = { $name }: Zug { $point }
line-plays-cell = { $name }: Zug { $point } (Feld { $cell })
line-variations = Varianten: { $points }
line-reviewing =
    { $count ->
        [one] Prüfe 1 Zug.
       *[other] Prüfe { $count } Züge.
    }
line-reviewed =
    { $count ->
        [0] Der Rückblick zeigt keinen Fehler.
        [one] Der Rückblick markiert Zug { $moves }. Tippe einen besseren Punkt oder hint.
       *[other] Der Rückblick markiert die Züge { $moves }. Tippe einen besseren Punkt, hint oder mistake für den nächsten.
    }
line-mistake = In der Partie spielte { $side } { $point }. { $remark }

# By ear. Two moves and a prompt must stay under 25 words.
line-places = { $side } spielt { $point }.
line-threatens = { $side } spielt { $point }: { $shape }.
line-passes = { $side } passt.
line-taken-back = Zurückgenommen: { $points }.
line-goes-on = Die Partie geht weiter.
line-rematch = Eine neue Partie beginnt.
line-ask = { $prompt }:

# Prompts. Each gets a colon after it.
line-ask-timed = { $turn }, noch { $time }
line-ask-cells = { $turn } ({ $cells })
line-ask-colour = { $turn } (black oder white)
line-ask-colour-or-add = { $turn } (black, white oder add für zwei Steine mehr)
line-ask-draw = { $name } bietet Remis an. { $other }, tippe yes oder no
line-ask-discard = Deine Änderungen sind nicht gespeichert. Tippe save, yes zum Verwerfen oder no
line-ask-recover = Ein Entwurf vom { $date } hat ungespeicherte Änderungen. Tippe yes zum Zurückholen, no für später oder discard
line-ask-overwrite = Tippe yes zum Ersetzen, save DATEI für eine andere Datei oder no
line-ask-elsewhere = Tippe yes für eine neue Studie, save DATEI für eine andere Datei oder no
line-ask-unsaved = { $prompt }, ungespeichert
line-ask-replay = Zug { $number } von { $count }
line-ask-row = { $title }, { $number } von { $count }
line-ask-move = Dein Zug
line-ask-solved = Tippe next oder quit
line-ask-retried = Tippe next, new oder quit
line-ask-after-game = Tippe review, new oder quit

line-help-point = einen Punkt wie { $point } (a1 ist unten links)
line-help-cell = eine Feldnummer (1 ist oben links), Zeile und Spalte (2 3)
line-help-game = Tippe { $moves } oder undo, redo, hint, resign, board, help oder quit.
line-help-network = Tippe { $moves } oder undo, draw, rematch, yes, no, resign, say TEXT, board, help oder quit.
line-help-replay = Tippe next, back, start, end, variation, eine Zugnummer, einen Punkt, hint, board, help oder quit.
line-help-drill = Tippe einen Punkt, undo, next, eine Aufgabennummer, hint, board, help oder quit.
line-help-rows = Tippe next, back, start, end, eine Nummer, board, help oder quit.
line-help-open = Mit open öffnest du den zuletzt genannten Eintrag.
line-help-queries = Die Stellung in Worten: last, moves, stones, threats, row { $row }, column { $column } oder around { $point }.
line-help-more-game = Außerdem: draw bietet Remis an, review findet Fehler, new beginnt eine neue Partie.
line-help-more-replay = Außerdem: review findet Fehler, mistake geht zum nächsten, close zurück, new beginnt eine Partie.
line-help-more-drill = Außerdem: close geht zurück, new beginnt eine Partie.

line-unknown = "{ $text }" ist weder Punkt noch Befehl; tippe help
line-not-a-cell = "{ $text }" ist kein Feld: die Nummern sind 1 bis 9
line-cell-outside = "{ $text }" liegt außerhalb: Zeilen und Spalten sind 1 bis 3
line-cell-taken = Feld { $cell } ist schon besetzt
line-no-such-row = Tippe row und eine Zahl von 1 bis { $last }
line-no-such-column = Tippe column und einen Buchstaben von a bis { $last }
line-no-review-here = Nur Partien haben einen Rückblick. Hier hilft hint

# Answers about the position.
line-no-move = Es gab noch keinen Zug.
line-empty-board = Das Brett ist leer.
line-stones =
    { $count ->
        [0] { $side } hat keinen Stein.
        [one] { $side } hat 1 Stein: { $points }.
       *[other] { $side } hat { $count } Steine: { $points }.
    }
line-forbidden = Für Schwarz verboten: { $points }.
line-row = Zeile { $row }: { $stones }.
line-column = Spalte { $column }: { $stones }.
line-no-stones = leer
line-run = { $side } { $points }
line-point-empty = { $point } ist frei.
line-point-taken = { $point } gehört { $side }.
line-along = { $name }: { $stones }.
line-along-row = Zeile
line-along-column = Spalte
line-along-rising = Steigende Diagonale
line-along-falling = Fallende Diagonale
line-nothing-near = Auf seinen Linien liegt kein Stein nahe.
line-threat = { $side }: { $kind } auf { $stones }
line-threat-answered = { $threat }. Abwehr: { $answers }.
line-threat-unanswered = { $threat }. Kein einzelner Stein blockt das; es geht weiter auf: { $points }.

## What the rules refuse

# A side within a reason.
side-black-within = Schwarz
side-white-within = Weiß
bad-move-outside = { $point } liegt neben dem Brett
bad-move-occupied = { $point } ist schon besetzt
bad-move-forbidden = { $point } ist für Schwarz verboten: { $foul }
bad-move-game-over = die Partie ist schon aus
step-not-centre = der erste Stein kommt in die Mitte, { $centre }
step-too-near = Schwarz braucht für Stein 3 mindestens Abstand { $distance } zu { $centre }
step-must-choose = erst ist eine Farbe zu wählen
step-no-such-choice = das steht jetzt nicht zur Wahl
bad-rules-size = die Brettgröße muss 3 bis 26 sein, nicht { $size }
bad-rules-win = bei Brettgröße { $size } muss die Gewinnlänge 3 bis { $size } sein, nicht { $win }
bad-rules-needs-five = { $rule } braucht die Gewinnlänge 5, nicht { $win }
bad-rules-unknown = "{ $name }" ist keine Regel (freestyle, standard, renju, caro oder caro-exact)
opening-unknown = "{ $name }" ist keine Eröffnung (free, pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 oder taraguchi-10)
opening-board-too-small = die Eröffnung { $opening } braucht mindestens Brettgröße { $size }
opening-win-too-short = die Eröffnung swap2 braucht mindestens Gewinnlänge 4
not-a-point = "{ $text }" ist kein Punkt (Spaltenbuchstabe und Zeilennummer ab 1, etwa b2)

## Files

at-line = Zeile { $line }: { $reason }
illegal-move = Zug { $number } ({ $point }): { $reason }
limit-mebibytes = über der Grenze von { $most } MiB pro Datei
limit-games = über der Grenze von { $most } Partien pro Datei
limit-nesting = über der Grenze von { $most } verschachtelten Varianten
limit-depth = über der Grenze von { $most } Knoten pro Zugfolge
limit-moves = über der Grenze von { $most } Zügen pro Partie
limit-plain-text = über der Grenze von { $most } Bytes pro Zugliste oder rec-Datei
limit-words = über der Grenze von { $most } Wörtern pro Zugliste
limit-listed-games = über der Grenze von { $most } Partien pro Zugliste
limit-name = über der Grenze von { $most } Buchstaben pro Eigenschaftsname
file-no-game = keine Partie gefunden: weder SGF, RenLib, psq, rec, rif, ein Diagramm noch eine Zugliste wie "h8 i9"
file-no-such-game = keine Partie { $number }: die Datei enthält { $count }
file-empty = die Datei ist leer
file-compressed = die Datei ist komprimiert; entpacke sie erst
file-unread-moves = die Partie hat keine Züge, aber "{ $text }" sieht nach Zügen an falscher Stelle aus
file-rectangular = das Brett ist rechteckig ({ $width }x{ $height }); nur quadratische sind spielbar
file-go-by-number = das ist eine Go-Partie (GM[1] auf { $size }x{ $size }); mit --rule wird sie trotzdem gelesen
file-go-by-komi = das ist eine Go-Partie (Komi auf { $size }x{ $size }); mit --rule wird sie trotzdem gelesen
file-other-game = GM[{ $value }] ist ein anderes Spiel als Gomoku; mit --rule wird es trotzdem gelesen
file-unopened-game = eine SGF-Partie muss mit "(;" beginnen
file-unclosed-game = die Partie bricht ab: ein ")" fehlt
file-unclosed-value = die Partie bricht ab: ein "]" fehlt
file-swallowed-move = { $name } wird vor { $lost }] nicht mit "]" geschlossen
file-not-a-property = SGF-Eigenschaft wie B[hh] erwartet, nicht "{ $text }"
file-outside-node = vor { $name } fehlt ein ";"
file-two-moves = zwei Züge in einem Knoten: ein ";" fehlt
file-moves-after-game = nach dem ")" am Partieende folgen Züge
file-not-a-size = SZ[{ $value }] ist keine Brettgröße
file-size-changed = SZ ändert die Größe eines { $size }x{ $size }-Bretts
file-not-a-colour = PL[{ $value }] nennt keine Farbe
file-sgf-point = { $name }[{ $value }] ist kein Punkt des { $size }x{ $size }-Bretts
file-missing-header = die psq-Kopfzeile fehlt
file-damaged-header = die psq-Kopfzeile darüber ist defekt; Muster: "Piskvorky 15x15, 11:11, 0"
file-numbers-without-header = Punkte als Zahlen brauchen darüber eine psq-Kopfzeile (Zählung ab 1) oder die zwei Namen einer rec-Datei (ab 0)
file-psq-move = "{ $text }" ist kein Zug (x,y oder x,y,Millisekunden)
file-outside-board = { $x },{ $y } liegt außerhalb des { $size }x{ $size }-Bretts
file-broken-xml = defektes XML: { $cause }
file-unopened-element = eine Partie muss mit <game> beginnen
file-unclosed-element = die Partie bricht ab: </game> fehlt
file-unknown-element = keine Züge in diesem <game>: rif hat sie in <move>, RenjuOffline in <board>
file-uneven-row = diese Zeile des Diagramms hat { $points } Punkte, die mittlere { $usual }
file-misnumbered-row = die Nummer dieser Zeile passt nicht zur vorigen; vielleicht fehlt eine Zeile des Diagramms
file-diagram-not-square = das Diagramm ist { $width }x{ $height }; ein Brettausschnitt braucht Buchstaben und Zahlen
file-unknown-sign = "{ $sign }" im Diagramm ist unbekannt; nimm X für Schwarz, O für Weiß und . für freie Punkte
file-bad-set-up = die Steine lassen sich nicht aufbauen: { $reason }
file-not-only-moves = das baut eine Stellung auf, was Züge nicht können; öffne es als Datei
file-not-a-point = Zug { $number }: "{ $word }" ist kein Punkt wie h8
file-between-moves = "{ $text }" steht zwischen Zügen
file-after-result = Zug { $number } steht nach dem Ergebnis
file-misnumbered = Zug { $number } trägt die Nummer { $given }
file-number-without-move = zur Nummer { $number } fehlt der Zug
file-wrong-colour = Zug { $number } gehört { $mover }, nicht { $other }
file-uneven-colours = die Seiten können sich nicht abwechseln: Schwarz hat { $black ->
        [one] 1 Zug
       *[other] { $black } Züge
    }, Weiß { $white }
file-unclosed-bracket = Zug { $number }: die Klammer "{ $bracket }" bleibt offen
file-white-column-first = in der Tabelle steht Weiß zuerst, doch Schwarz beginnt
file-several-fifths = Zug 5 hat mehrere Punkte; setze die nicht gespielten in Klammern
file-ambiguous-dash = ein Strich oder Schrägstrich zwischen Zügen kann Passen oder Auswahl heißen; schreibe "pass" oder lass ihn weg
file-one-game-or-two = das kann eine zweite Partie sein; schreibe "Game 2" darüber oder entferne die Leerzeile
file-several-games = das sind die Züge von { $count } Partien; gib nur eine an
file-link-without-moves = keine Partie gefunden: der Link { $link } enthält keine Züge; füge ihren Text ein
file-connect-six = [C6] ist Connect6, nicht Gomoku
assumed-size-overruled = die Datei nennt die Größe { $stated }, daher gilt { $hint } nicht
assumed-win-overruled = die Datei nennt die Gewinnlänge { $stated }, daher gilt { $hint } nicht
assumed-rule-overruled = die Datei nennt die Regel { $stated }, daher gilt { $hint } nicht
assumed-rule-inferred = Zeile { $line }: nach Zug { $ended } geht es weiter, obwohl er eine Partie nach { $usual } beendet, daher gilt { $rule }
assumed-unknown-rule = die Regel "{ $name }" ist unbekannt, daher gilt { $rule }; --rule wählt eine andere
assumed-guessed-size = die Brettgröße fehlt, vermutet wird { $size }x{ $size }; --size legt sie fest
assumed-guessed-turn = wer am Zug ist, fehlt; nach der Zahl der Steine ist es { $side }
assumed-part-of-board = das Diagramm gilt als Ausschnitt eines sonst leeren { $size }x{ $size }-Bretts
assumed-whole-board = das Diagramm gilt als ganzes { $size }x{ $size }-Brett; ein Ausschnitt braucht Buchstaben und Zahlen
assumed-other-coordinates = das Diagramm benennt die Punkte anders; es gilt wie gezeichnet, mit a1 links unten
assumed-labelled-points = { $text } im Diagramm gilt als Labels auf freien Punkten, nicht als Steine
assumed-crosses-are-black = X gilt als Schwarz, obwohl O mehr Steine hat
assumed-guessed-rule = die Regel fehlt, vermutet wird: { $rule }; --rule legt sie fest
assumed-guessed-encoding = als Kodierung wird { $name } vermutet; --encoding legt sie fest
assumed-undecoded = einige Bytes sind kein gültiges { $name }; --encoding legt eine andere Kodierung fest
assumed-unread-opening = Zeile { $line }: { $property } enthält vielleicht Eröffnungszüge, die auf dem Brett fehlen
assumed-illegal-last-move = Zeile { $line }: Zug { $number } ({ $x },{ $y }) trifft einen besetzten Punkt oder liegt außerhalb; er entfällt, und { $mover } verliert
assumed-misnamed-file = das Ergebnis im Dateinamen passt nicht zur Partie und gilt nicht
assumed-read-as-title = Zeile { $line } gilt als Titel, nicht als Züge: "{ $text }"
assumed-read-as-comment = Zeile { $line }: "{ $text }" gilt als Kommentar, nicht als Züge
assumed-more-unplayed = und noch { $count ->
        [one] 1 solcher Hinweis
       *[other] { $count } solche Hinweise
    }
assumed-joined = Zeile { $line } zählt trotz der Leerzeile zur selben Partie
assumed-seats-swapped = die Farben wurden getauscht, daher gelten Namen und Ergebnis nach Sitzplatz
assumed-odd-sign = Zeile { $line }: { $word } gilt trotz { $signs } davor als nächster Zug
assumed-may-be-labels = Zeile { $line }: "{ $text }" gilt als Züge, nicht als Zahlen oder Name
assumed-unclear-result = das Ergebnis ist zweideutig und gilt nicht
no-home = es gibt keinen Benutzerordner; setze GOMOKU_HOME
store-save = die Partie wird nicht gespeichert: { $cause } ({ $folder })
store-no-save-folder = die Partie wird nicht gespeichert: { $cause }
store-passed-over = kann { $file } nicht fortsetzen: { $cause }
store-delete = kann die Partie nicht löschen: { $cause }
store-delete-study = Löschen nicht möglich: { $cause }
store-keep-study = Studie nicht gespeichert: { $cause }
store-keep-setting = Einstellung nicht gespeichert: { $cause }
store-read-progress = Fortschritt nicht lesbar: { $cause }
store-keep-progress = Fortschritt wird nicht gespeichert: { $cause }
unread-line = Zeile { $line } von { $file } ist unlesbar; der Rest zählt
unread-lines = Zeile { $first } und { $more } weitere von { $file } sind unlesbar; der Rest zählt
load-too-large = über der Grenze von 1 MiB pro Spielstand
load-not-a-save = kein Spielstand von gomoku; versuche "gomoku open"
load-damaged-draft = der Entwurf ist defekt
load-later-draft = der Entwurf hat Version { $version } und braucht ein neueres gomoku
load-draft-in-use = ein anderes gomoku schreibt diesen Entwurf
load-later-version = von einem neueren gomoku in Formatversion { $version } gespeichert; dieses liest Version { $own }
load-no-player = der Spieler { $property } fehlt
load-bad-value = { $property }[{ $value }] ergibt keinen Sinn
load-bad-time = die Zeit [{ $value }] ergibt keinen Sinn
load-setup-in-opening = die Eröffnung { $opening } hat keine Aufbausteine
load-not-played = die Partie enthält Passen oder Aufbausteine
load-step = Schritt { $number }: { $cause }
load-bad-codes = die .host-Datei mit den Codes ist unlesbar

## The network

# An offer as "the … offer" names it.
# Each is the first half of a compound with "angebot".
offer-kind-undo = Rücknahme
offer-kind-draw = Remis
offer-kind-rematch = Revanche
net-bad-address = "{ $text }" ist keine Adresse (wie mein-laptop, 192.168.1.5:19019 oder [::1]:19019)
net-no-such-host = Host { $name } nicht gefunden
net-port-busy = Port { $port } ist belegt; wähle mit --listen ADRESSE:PORT einen anderen (0 sucht einen)
net-listen = kann { $address } nicht öffnen: { $cause }
net-same-codes = Spielcode und Zuschauercode müssen verschieden sein
net-unfit-game = diese Partie ist nicht übers Netz spielbar: { $cause }
net-refused = Verbindung abgelehnt: auf { $address } läuft keine Partie
net-unreachable = { $address } ist unerreichbar: { $cause }
net-wrong-code = falscher Code (join und watch haben je einen)
net-other-version = der Host nutzt Protokollversion { $version }, dieses Programm { $own }; aktualisiere das ältere
net-outdated-host = das gomoku des Hosts ist zu alt und braucht ein Update
net-seat-taken = der Platz ist besetzt (ist es deiner, nimm denselben Namen; warte bei neuer Adresse eine Minute)
net-full = kein Platz für weitere Zuschauer
net-not-gomoku = unter dieser Adresse antwortet kein gomoku-Host
net-dismissed = der Host hat die Verbindung beendet: { $cause }
net-link = Verbindung zum Host gestört: { $cause }
net-system = kann das Netz nicht einrichten: { $cause }
peer-closed = die Verbindung wurde beendet
peer-silent = die Antwort blieb aus
peer-stalled = die Gegenseite liest keine Daten
peer-oversized = ein Paket hatte { $size } Bytes, über der Grenze von { $most }
peer-foreign = das ist nicht das gomoku-Protokoll
peer-tampered = Daten wurden unterwegs beschädigt oder verändert
peer-malformed = eine Nachricht war fehlerhaft
peer-unexpected = eine Nachricht kam unerwartet
peer-flood = es kamen zu viele Nachrichten
peer-out-of-turn = ein Zug kam außer der Reihe
peer-illegal = Regelverstoß: { $cause }
net-restored = aus der Kopie des Gasts wiederhergestellt: { $steps }
net-game-replaced = die Partie des Hosts weicht von dieser ab und ersetzt sie
net-older-rules = das ältere gomoku der Gegenseite wertet dies als Remis und braucht ein Update
net-dropped = Gast { $peer } getrennt: { $cause }
net-dropped-watcher = Zuschauer { $peer } getrennt: { $cause }
net-turned-away = Gast { $peer } abgewiesen: { $cause }
rejected-code = der Code war falsch
rejected-version = andere Protokollversion
rejected-outdated = sein gomoku ist zu alt, Update nötig
rejected-seat = der Platz ist besetzt
rejected-full = kein Platz für weitere Zuschauer
refused-not-over = die Partie läuft noch
refused-nothing-to-undo = du hast keinen Zug zurückzunehmen
refused-offer-open = das { $offer }angebot steht noch
refused-no-offer = es liegt kein Angebot vor
refused-empty-chat = die Nachricht ist leer
refused-long-chat = eine Chatzeile hat höchstens { $most } Zeichen
refused-too-fast = zu viel auf einmal; warte kurz
refused-not-connected = noch nicht verbunden
offer-accepted = { $offer }angebot angenommen
offer-declined = { $offer }angebot abgelehnt
offer-void = { $offer }angebot verfallen: die Partie ging weiter
net-late = dein Zug kam zu spät: die Partie ging weiter
code-empty = der Code ist leer
code-too-long = ein Code hat höchstens { $most } Zeichen
code-control = Steuerzeichen sind im Code verboten

## Outside engines

engine-none = mit --vs-engine wurde keine Engine angegeben
engine-bad-command = der Engine-Befehl ist leer oder ein Anführungszeichen fehlt
engine-spawn = { $name } ließ sich nicht starten: { $cause }
engine-win-length = { $name } spielt nur fünf in Reihe, nicht { $win }
engine-crashed = { $name } ist abgestürzt
engine-crashed-with = { $name } ist abgestürzt ({ $status })
engine-hung = { $name } hängt: keine Antwort in { $seconds } s
engine-flooded = { $name } flutete die Ausgabe, ohne zu antworten
engine-refused = { $name } verweigert das Spiel: { $cause }
engine-illegal = { $name } antwortete regelwidrig: { $cause }
engine-not-a-point = "{ $text }" ist kein Punkt (x,y)
engine-stopped = { $name } wurde gestoppt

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
fifths = 5. Züge: { $fifths }
fifths-title = Angebote (Zug 5)
zone-square = das mittlere { $side }x{ $side }, { $from } bis { $to }
title-opening = { $game }: { $name }
colours-open = Farbtausch möglich
outcome-passes = { $result } (beide haben gepasst)

command-swap = Farben tauschen
command-keep-colour = Farbe behalten
command-offer-ten = Zehn 5. Züge anbieten
command-declare = Zahl der 5. Züge ansagen
command-type-fifth = 5. Zug per Buchstabe
command-next-fifth = Nächster 5. Zug
command-previous-fifth = Voriger 5. Zug
command-pass = Passen
key-declare = ansagen
key-declare-more = größere Zahl
key-offer = anbieten
key-select = wählen
key-fifth = 5. Zug
key-letter = Buchstabe
choice-keep = { $side } behalten
choice-swap = { $side } nehmen
choice-offer-ten = zehn anbieten
prompt-fifth-count = 5. Züge:
prompt-fifth-letter = Buchstabe/Punkt:

form-tournament = { $game }, { $opening }
about-tournament-renju = Tabu für Schwarz: 3-3, 4-4, Überlänge. Eröffnet wird wie im Turnier; anderes unter Optionen.
about-rif = Drei Steine, dann Farbtausch. Nach Zug 4 bietet Schwarz zwei 5. Züge an, Weiß wählt einen.
about-yamaguchi = Wie rif, aber wer eröffnet, sagt die Zahl der 5. Züge an.
about-soosorv-8 = Wie rif, aber Weiß sagt mit Zug 4 ein bis acht 5. Züge an, und Schwarz darf tauschen.
about-taraguchi-10 = Farbtausch nach jedem von fünf Steinen in wachsenden Quadraten. Oder zehn 5. Züge.
about-side-swaps = Schwarz beginnt. Dann ist ein Farbtausch möglich.

# Whose decision it is.
turn-swap = { $name }: { $side } oder tauschen?
turn-declare = { $name }: Zahl der 5. Züge ansagen
turn-offer = { $name }: 5. Zug anbieten, { $number }/{ $count }
turn-select = { $name }: 5. Zug wählen

# What the person on turn has to know.
task-place-one-more = Setze noch einen Stein; dann wählt der Gegner die Farbe
task-within = Stein { $number } muss in { $square }
task-choose = Dann zieht { $side }
task-swap-fifths =
    { $count ->
        [one] Schwarz spielt Zug 5 ohne Angebote
       *[other] Schwarz muss { $count } fünfte Züge anbieten
    }
task-swap-or-ten = Nun ein 5. Zug und neuer Tausch oder zehn 5. Züge ohne Tausch
task-declare = So viele 5. Züge bietet Schwarz, 1 bis { $most }. Der Gegner darf noch tauschen
task-fourth =
    { $count ->
        [one] Stein 4 ist frei; dann spielt Schwarz den fünften
       *[other] Stein 4 ist frei; dann bietet Schwarz { $count } fünfte Züge an
    }
task-fourth-declare = Stein 4 ist frei; dann sagst du die Zahl der 5. Züge an
task-offer = Biete { $count } fünfte Züge, keine symmetrischen. Weiß wählt
task-select = Wähle den 5. Zug von Schwarz; dann spielst du den 6.
task-after-pass = Passt auch du, ist es remis
news-and-task = { $news }. { $task }

# What was decided.
chose-swap = { $name }: Tausch zu { $side }
chose-keep = { $name }: weiter { $side }
chose-ten = { $name }: zehn 5. Züge
chose-count = { $name }: { $count ->
        [one] ein fünfter Zug
       *[other] { $count } fünfte Züge
    }
chose-offer = { $name }: Angebot { $fifth }
chose-fifth = { $name }: { $fifth } gewählt
chose-pass = { $name }: gepasst

# Line mode. What a person types stays as it is in every language: swap, keep, ten and pass.
line-opening = Eröffnung: { $name }
line-ask-swap = { $turn } (swap oder keep)
line-ask-swap-or-ten = { $turn } (swap, keep oder ten für zehn 5. Züge)
line-ask-declare = { $turn } (1 bis { $most })
line-ask-select = { $turn } (Buchstabe oder Punkt)
line-decision-taken-back = Die letzte Wahl ist zurückgenommen.
line-help-opening = In der Eröffnung sagt die Frage, was zu tippen ist: swap oder keep, die Zahl der 5. Züge oder ein Buchstabe.
line-help-pass = Tippe pass, um auszusetzen. Passen beide, ist es remis.

opening-needs-renju = die Eröffnung { $opening } braucht die Renju-Regel und Brettgröße 15
step-too-far = dieser Stein muss in { $square }
step-must-declare = jetzt ist die Zahl der 5. Züge anzusagen, von 1 bis { $most }
step-must-offer = erst sind 5. Züge anzubieten
step-not-offered = { $point } ist kein angebotener 5. Zug
step-already-offered = { $point } ist schon angeboten
step-symmetric = { $point } ist symmetrisch zu { $twin }, angeboten als { $letter }
step-pass-in-opening = in der Eröffnung darf niemand passen
step-pass-too-early = in den ersten drei Zügen darf niemand passen
step-pass-outside-renju = Passen geht nur im Renju
no-such-fifth = die 5. Züge heißen A bis { $last }

# The first of these is also sent to the old program, which shows 80 columns of it.
refused-too-many-passes = in dieser Netzpartie ist kein weiteres Passen möglich

## The study board

command-study = Stellung studieren
command-studies = Studien
command-delete-study = Studie löschen
command-next-fork = Nächster Abzweig/Notiz
command-previous-fork = Voriger Abzweig/Notiz
command-elsewhere = Selbe Stellung anderswo
command-find = Notiz oder Label suchen
command-comment = Notiz schreiben
command-label = Label setzen
command-mark = Marke setzen
command-grade = Zug bewerten
command-name-move = Zug benennen
command-study-rule = Regel der Studie ändern
command-add-pass = Passen
command-delete-move = Ab diesem Zug löschen
command-promote = Variante aufwerten
command-undo-edit = Änderung zurück
command-redo-edit = Änderung erneut
command-save-study = Studie speichern
command-save-as = In anderer Datei speichern
command-versions = Frühere Fassung zurückholen
command-discard-draft = Entwurf verwerfen
command-name-study = Studie benennen
command-set-up = Stellung aufbauen
command-black-stones = Schwarze Steine
command-white-stones = Weiße Steine
command-other-to-move = Andere Seite am Zug
command-remove-stone = Stein entfernen
command-clear = Brett leeren
command-rotate = Studie drehen
command-mirror = Studie spiegeln
command-shift = Studie verschieben
command-paste = Züge/Link einfügen
command-copy-moves = Zugliste kopieren
command-analyse = Daueranalyse
command-win-by-fours = Sieg mit Vierern suchen
command-win-by-threes = Sieg mit Dreiern suchen
command-defences = Abwehrzüge finden
command-even-move = Ausgleichszug finden
command-more-lines = Mehr Zugfolgen zeigen
command-fewer-lines = Weniger Zugfolgen zeigen
command-step-line = Zugfolgen durchgehen
command-add-line = Züge in den Baum übernehmen
command-practise = Repertoire üben
command-other-side = Andere Seite üben
command-reveal = Zug zeigen
command-next-line = Nächste Variante

key-add-line = in den Baum
key-add-or-remove = setzen/löschen
key-analyse = Analyse
key-comment = Notiz
key-done = fertig
key-find = suchen
key-label = Label
key-line = Folge
key-lines = Folgen
key-mark = Marke
key-name = Name
key-new-line = neue Zeile
key-next-line = nächste Variante
key-other-side = Seite
key-practise = üben
key-reveal = zeigen
key-see-line = Zugfolge
key-set-up = Aufbau
key-shift = schieben
key-solve = lösen
key-studies = Studien

line-help-study = Bearbeiten: pass, delete, promote, revert oder save; comment, find, name oder paste mit Text.
line-help-saving = Dateien: save DATEI, versions und restore N; studies zeigt die offenen, study N führt zu einer.
line-help-grades = Außerdem: grade mit !!, !, ?, ?? oder none; title mit einem Namen für den Zug; rule mit einer Regel wie renju.

prompt-label = Label:
prompt-move-name = Name des Zugs:
prompt-find = Suche:
prompt-study-name = Name:
prompt-file = Datei:
prompt-moves = Züge oder Link:

ask-overwrite = Datei ersetzen?
ask-overwrite-text = Sie wurde inzwischen geändert. Speichern verwirft diese Änderung.
ask-unsaved = Ohne Speichern verlassen?
ask-unsaved-text = Deine Änderungen sind nicht gespeichert.
ask-unsaved-file = Deine Änderungen an { $file } sind nicht gespeichert.
ask-recover = Änderungen zurückholen?
ask-recover-text = Ein Entwurf vom { $date } hat Änderungen, die nie in dieser Datei gespeichert wurden.
ask-elsewhere = Woanders speichern?
ask-delete-study-text = Die Studie und ihre früheren Fassungen sind dann für immer weg.
ask-delete-draft-text = Die Änderungen im Entwurf sind dann für immer weg.

studies-title = Studien
studies-new = Neu: { $game } { $size }x{ $size }
studies-open = { $name } (offen)
studies-unsaved = { $name } (ungesichert)
studies-replaced = { $name } (vor dem Zurückholen)
studies-draft = { $name } (Entwurf)
studies-none-open = Keine Studie ist offen
versions-title = Frühere Fassungen
versions-row = { $date }, { $bytes } Bytes
versions-none = Es gibt noch keine frühere Fassung
versions-status = Auch der jetzige Stand bleibt als Fassung erhalten

study-new = { $game }-Studie
study-board = { $game } { $size }x{ $size }
# Beside the name.
study-saved = gespeichert
study-saving = speichert
study-unsaved = ungespeichert
study-comment = Notiz
study-blank = { $place } zieht, { $set_up } baut Steine auf. Du kannst auch Züge oder einen Link einfügen. Alles wird gespeichert.
study-blank-file = { $place } zieht, { $set_up } baut Steine auf, { $save } speichert.
study-set-up = Aufbau
study-set-up-brief = 1 Schwarz, 2 Weiß, 3 am Zug, 4 drehen, 5 spiegeln, 6 schieben, 7 leeren
study-elsewhere =
    { $count ->
        [one] Auch in anderer Variante ({ $key } führt hin)
       *[other] Auch in { $count } anderen Varianten ({ $key } führt hin)
    }
study-elsewhere-moves = Aus anderen Varianten ({ $key }): { $points }
grade-very-good = Sehr guter Zug
grade-good = Guter Zug
grade-interesting = Interessanter Zug
grade-doubtful = Fragwürdiger Zug
grade-bad = Schlechter Zug
grade-very-bad = Sehr schlechter Zug
study-elsewhere-comment = Aus einer anderen Variante: { $text }
study-rule-guessed = Regel vermutet (ändern mit { $key })
study-rule-set = Die Regel ist jetzt: { $rule }
study-no-other-rule = keine andere Regel passt zu diesem Brett und seiner Hauptvariante
study-rule-unfit = { $rule } passt nicht zu diesem Brett
study-nothing-to-grade = hier ist kein Zug zu bewerten
study-misspelt = nach grade steht !!, !, ?, ?? oder none; nach rule steht freestyle, standard, renju, caro oder caro-exact

study-undone = Rückgängig: { $change }
study-redone = Wiederholt: { $change }
change-moves = neue Züge
change-deletion = Züge löschen
change-promotion = Variante aufwerten
change-comment = Notiz
change-label = Label
change-mark = Marke
change-grade = Bewertung
change-move-name = Zugname
change-rule = Regel
change-set-up = Aufbau
change-transform = ganze Studie bewegen
change-draft = die Änderungen des Entwurfs

study-deleted-moves =
    { $count ->
        [one] Ein Zug gelöscht
       *[other] { $count } Züge gelöscht
    }
study-deleted-commented = Gelöscht: Züge { $count }, Notizen { $comments }
study-promoted = Die Variante ist an ihrem Abzweig nun die erste
study-pasted =
    { $count ->
        [one] 1 Zug eingefügt
       *[other] { $count } Züge eingefügt
    }
study-found = Treffer { $number } von { $count }
study-farewell = Studie gespeichert als { $path }
study-farewell-file-draft = Deine Änderungen an { $file } sind nicht gespeichert. Beim nächsten Öffnen bietet sie der Entwurf an: { $draft }
study-farewell-draft = Deine Änderungen sind nicht gespeichert. "gomoku study" öffnet ihren Entwurf: { $draft }
study-farewell-unsaved = Die letzten Änderungen sind nicht gespeichert.
filing-not-saved = die Datei { $file } ist nicht gespeichert: { $cause }
obstacle-changed = sie wurde inzwischen geändert
obstacle-loses = verloren ginge: { $lost }
obstacle-format = ihr Format wird nur gelesen
obstacle-unreadable = sie ließe sich nicht mehr öffnen ({ $cause })
obstacle-saved-game = sie ist ein Spielstand und bleibt, wie gespielt
obstacle-taken = die Datei { $file } gibt es schon
filing-no-draft = kein Entwurf deiner Änderungen: { $cause }
filing-no-version = gespeichert, aber ohne die frühere Fassung: { $cause }
filing-no-such-version = diese Fassung gibt es nicht; versions zeigt alle
filing-draft-discarded = Der Entwurf ist verworfen
filing-recovered = Die Änderungen des Entwurfs sind zurück
filing-restored = Die frühere Fassung ist zurück
filing-restored-unsaved = Das ist die frühere Fassung. Speichern schreibt sie in die Datei

study-bad-name = ein Name ist nie leer, beginnt nicht mit Punkt und hat kein / \ : * ? " < > |
study-breaks-main-line = die Hauptvariante wäre dann unspielbar: { $cause }
study-is-main-line = das ist schon die Hauptvariante
study-no-moves = es gibt keine Züge
study-not-elsewhere = keine andere Variante hat die Stellung
study-not-found = kein Treffer für "{ $text }"
study-nothing-to-delete = hier ist kein Zug zu löschen
study-nothing-to-practise = es gibt noch keine Züge zum Üben
study-nothing-to-redo = nichts zu wiederholen
study-nothing-to-undo = nichts zurückzunehmen
study-off-the-board = in einer Variante fiele ein Stein oder eine Marke vom Brett
study-other-size = die Züge sind für { $size }x{ $size }; füge sie in eine neue Studie ein

search-begun = Suche...
search-even = Ausgleichszüge, Tiefe { $depth }
search-fours = Sieg mit Vierern
search-threes = Sieg mit Dreiern
search-defences = Abwehrzüge
search-ended = { $title }: fertig
search-line = { $point }: { $outlook }
# In a narrow column. They count the winner's moves.
search-wins-in = Sieg { $moves }
search-loses-in = Verl. { $moves }
search-no-fours = { $side } siegt nicht mit Vierern.
search-no-threes = { $side } siegt nicht mit Dreiern und Vierern.
search-unknown = Das lässt sich nicht klären.
search-no-threat = { $side } droht keinen Sieg mit Dreiern und Vierern.
search-threat =
    { $moves ->
        [one] { $side } droht sofort zu gewinnen.
       *[other] { $side } droht in { $moves } Zügen zu gewinnen.
    }
search-holding = { $side } hält mit: { $points }
search-undecided = Noch offen (?): { $count }
search-no-defence = { $side } hat keine Abwehr.

practice-title = Üben mit { $side }
practice-lines = Gelernte Varianten: { $count }
practice-moves = Auf Anhieb richtig: { $found } von { $count }
practice-begun = Finde den Zug, den du für { $side } vorbereitet hast.
practice-right = { $point } stimmt. Und nun?
practice-mirrored = { $point } stimmt. Die Studie hat das Spiegelbild { $own }. Und nun?
practice-wrong = { $point } ist nicht in der Studie. Nochmal.
practice-bad = { $point } ist als schlecht oder verloren markiert. Nochmal.
practice-turned = { $point } stimmt. Die Studie hat es gedreht in einer anderen Variante. Und nun?
practice-revealed = Deine Studie hat: { $points }
practice-learned = Das war die ganze Variante, ohne Fehler.
practice-comes-again = Das war die ganze Variante. Sie kommt wieder.
practice-all-learned = Du kennst alle Varianten für { $side }.

## RenLib libraries

file-library-version = diese Bibliothek ist von RenLib { $major }.{ $minor }; lesbar sind Versionen bis 3.4
file-library-cut-short = die Bibliothek bricht ab
file-library-point = die Bibliothek ist defekt: Byte { $offset } ist kein Punkt des Bretts
file-after-library = die Bibliothek ist defekt: ihr Baum endet bei Byte { $offset }, die Datei aber nicht
assumed-library-rule = die Hauptvariante verletzt die Renju-Regeln, daher gilt { $rule }
assumed-main-line-cut = Zug { $number } der Hauptvariante ist unspielbar und bleibt als Nebenvariante
assumed-library-ends-early = die Bibliothek endet, wo noch Züge folgen müssten; sie bricht wohl ab
assumed-moves-in-one-node = Zeile { $line }: ein Knoten enthält mehrere Züge; sie werden der Reihe nach gespielt
assumed-resigning-move = Zeile { $line }: { $text } wird als Aufgabe gelesen, nicht als Zug
library-size = eine RenLib-Bibliothek hat ein 15x15-Brett, dieses ist { $size }x{ $size }
library-in-utf8 = der Text ist UTF-8, doch RenLib zeigt ihn in der Windows-Codepage; --lib-encoding wählt eine, etwa windows-1252
library-cannot-spell = { $encoding } kann nicht den ganzen Text darstellen; ohne --lib-encoding wird es UTF-8

## What a format cannot hold, as items of a list

dropped-setup = der Aufbau (seine Steine wurden die ersten Züge)
dropped-later-setup = jeder spätere Aufbau und die Züge danach
dropped-from-pass = das Passen in Zug { $number } und alles danach
dropped-size = die Brettgröße ({ $size })
dropped-numbers = die Zugnummern vor dem letzten Aufbau
dropped-win = die Gewinnlänge ({ $win })
dropped-rule = die Regel ({ $rule })
dropped-variations = Varianten
dropped-comments = Notizen
dropped-marks = Labels und Marken
dropped-other-marks = Marken außer einem Kreuz auf dem letzten Stein
dropped-players = Spielernamen
dropped-result = das notierte Ergebnis
dropped-title = Titel, Turnier und Datum
dropped-times = Zeiten
dropped-properties = andere Eigenschaften ({ $names })
dropped-layout = Gliederung und Wortlaut der Datei
dropped-encoding = die Kodierung { $name } (der neue Text braucht UTF-8)
dropped-undecoded = Bytes, die nicht als Text lesbar waren
dropped-library-version = die Version der Bibliothek (die Änderungen brauchen RenLib 3.4)
dropped-code-page = lesbarer Text in RenLib (der neue Text ist UTF-8)
dropped-node-names = die Namen der Züge (sie werden zu Zeilen ihrer Notizen)
unwritable-format = in einer Datei dieser Art lassen sich keine Änderungen speichern
unwritable-unreadable = nicht geschrieben, da es sich nicht wieder öffnen ließe: { $reason }
show-player = { $side }: { $name }
show-result = Notiertes Ergebnis: { $result }
won = { $side } hat gewonnen
won-by-resignation = { $side } hat gewonnen, der Gegner gab auf
won-on-time = { $side } hat auf Zeit gewonnen
column-number = Zug
column-side = Seite
column-point = Punkt
column-chance = Chance

## gomoku convert

convert-no-format = { $path }: der Name nennt kein Format; ergänze --to sgf, lib, psq, moves, html, svg oder png
convert-not-to-terminal = dieses Format ist kein Text und geht nicht ins Terminal; nenne eine Datei
convert-cannot-draw = kann das Brett nicht zeichnen
convert-dropped = entfallen: { $list }
convert-other-games = alle { $count } Partien außer der ersten (--game wählt eine)
convert-broken-games = unlesbare Partien: { $broken } von { $count }
convert-in-game = Partie { $number }: { $remark }

## Pasted games

assumed-not-by-colour = Zeile { $line } und die nächsten Züge gelten als eine Liste; gehört jede Zeile einer Seite, schreibe "Black:" und "White:" davor
assumed-indented = Zeile { $line } zählt trotz Einrückung zur Partie; setze eine Variante in Klammern

## The explorer: reading

limit-database = über der Grenze von { $most } MiB pro Datenbankdatei
explorer-progress = Lese Partien: { $percent }% ({ $count })
explorer-broken-file = { $path }: { $reason }
explorer-broken-game = { $path }, Partie { $number }: { $reason }
explorer-broken =
    { $count ->
        [one] 1 defekte Partie oder Datei fehlt
       *[other] { $count } defekte Partien oder Dateien fehlen
    }; Partien gelesen: { $read }
explorer-doubts =
    { $count ->
        [one] { $path }, Partie { $number }: { $note }
       *[other] { $count } Partien mit Hinweis gelesen, etwa { $path }, Partie { $number }: { $note }
    }
explorer-all-broken = keine Partie war lesbar
explorer-passed-over =
    { $count ->
        [one] { $path } ist keine Partiedatei und entfällt
       *[other] { $count } Dateien anderer Art entfallen, etwa { $path }
    }
explorer-changed = { $path } wurde seit dem Lesen geändert
explorer-other-boards = auf diesem { $size }x{ $size }-Brett { $count ->
        [one] fehlt 1 Partie
       *[other] fehlen { $count } Partien
    }; --size und --win wählen ein anderes
explorer-other-rules = es zählen nur Partien nach { $rule }, also { $count } nicht; --rule wählt eine andere Regel oder all
explorer-rule-only = nur { $rule }, { $count } fehlen
explorer-copies =
    { $count ->
        [one] 1 Partie aus { $path } steht auch in einer anderen Datei und zählt einmal
       *[other] { $count } Partien stehen auch in anderen Dateien und zählen einmal, etwa in { $path }
    }
explorer-filtered-out =
    { $count ->
        [one] die einzige Partie passt nicht zu den Filtern
       *[other] keine der { $count } Partien passt zu den Filtern
    }
explorer-bad-years = gib Jahre an, etwa 2019, 2015-2019, 2015- oder -2019

## The explorer: the heads of columns and filters

explorer-move = Zug
explorer-games = Partien
explorer-black = Schwarz
explorer-draw = Remis
explorer-white = Weiß
explorer-score = Quote
explorer-all = Alle
explorer-year = Jahr
explorer-result = Ergebnis
explorer-event = Turnier
explorer-file = Datei
# A game's number in its file
explorer-number = Partie
explorer-player = Spieler
explorer-rule = Regel
# Before the file or folder that the games come from
explorer-path = Quelle
explorer-own = deine Partien
# Before the number of broken games
explorer-left-out = Ausgelassen

## The explorer on the study board

command-explore = Partiedatenbank erkunden
command-list-games = Partien und Filter der Datenbank
key-explore = Datenbank
key-games-and-filters = Partien, Filter
key-play-row = spielen
key-back-to-list = zur Liste
key-filter = Filter
prompt-player = Spieler, mit jeder Farbe:
prompt-event = Turnier:
prompt-black = Name (Schwarz):
prompt-white = Name (Weiß):
prompt-years = Jahre, etwa 2015-2019:
prompt-rule = Regel, etwa renju oder taraguchi:
prompt-games-path = Partiedatei oder Ordner:
explorer-title = Datenbank
explorer-board-title = { $game }-Datenbank
explorer-found =
    { $count ->
        [0] Keine Partie
        [one] 1 Partie
       *[other] { $count } Partien
    }
explorer-latest = Neueste
explorer-filters = Filter
explorer-filter = { $name }: { $text }
explorer-place = Partie { $number } von { $count }
explorer-broken-place = Ausgelassen: { $number } von { $count }
explorer-tally = { $point }, { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }: Siege Schwarz { $black }, Weiß { $white }, Remis { $draw }
explorer-game-of-event = { $event }, { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
explorer-game-of-file = { $file }, Partie { $number }, { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
explorer-no-games = Noch keine Partien. Drücke { $key } und dann 7, um eine Datei oder einen Ordner zu lesen.
explorer-other-board = Alle Partien haben ein anderes Brett.
explorer-new-position = Keine Partie hat die Stellung.
explorer-nothing-read = keine Partie war lesbar: { $reason }
explorer-not-opened = Partie lässt sich nicht öffnen: { $reason }

## The course and the puzzles

chapter = Kapitel { $number }: { $title }
drill-watching = Zuschauen
drill-chapter-done = Das Kapitel ist geschafft.
drill-choices = Zur Wahl: { $points }.
drill-daily = Aufgabe des Tages, { $date }
key-next-stone = nächster Stein
key-show-point-for = zeigt den Punkt (Wertung -{ $points })
puzzle-hint-cost = Tipp zum Punkt: Wertung -{ $points }
puzzle-is-back = Diese Aufgabe ist wieder dran
choose-among = zur Wahl stehen { $points }
choose-a-stone = wähle einen Stein deiner Wunschfarbe
no-hint-here = hier gibt es keinen Tipp; eine falsche Wahl wird erklärt
task-take = { $side } ist am Zug. Welche Farbe nimmst du? Wähle einen ihrer Steine.
task-opening-stone = Gesucht ist ein Stein für { $side }.
attempt-slower = Das gewinnt auch, aber langsamer: in { $moves } Zügen statt in { $best }.
attempt-worse-colour = { $side } steht schlechter.
attempt-too-strong = { $point } ist zu stark: { $side } hat dann { $percent }% Chance.
theme-five = Fünfer bilden
theme-block-four = Vierer blocken
theme-open-three = Offenen Dreier nutzen
theme-block-three = Offenen Dreier blocken
theme-which-end = Welches Ende blocken
theme-double = Doppelte Drohungen
theme-quiet = Stille Züge
homework-untried = nicht versucht
homework-unsolved = versucht, nicht gelöst
homework-at-once = im ersten Versuch gelöst
homework-hinted = mit Tipp gelöst
homework-retried = nach einem Fehlzug gelöst

## Oversights, and the guided game

mark-oversight = übersehen
fault-unblocked = { $point } übersieht eine Drohung von { $side } ({ $threat }).
fault-overlooked-win =
    { $moves ->
        [one] { $point } übersieht einen Sieg in einem Zug.
       *[other] { $point } übersieht einen Sieg in { $moves } Zügen.
    }
guide-warning = Achtung, { $side } droht ({ $threat })! Abwehr: { $points }.
guide-take-back = Zurücknehmen?
key-take-back = zurücknehmen
opponent-guided = Computer, mit Hilfe
opponent-adaptive = Computer, angepasst
about-guided = Du wirst vor Drohungen gewarnt und darfst Patzer zurücknehmen. Ohne Wertung.
about-adaptive = Die Stufe wird so gewählt, dass du etwa jede zweite Partie gewinnst.
stakes-warning = Gewertet, außer mit Tipp oder Rücknahme.
stakes-guided = Mit Hilfe, ohne Wertung.
no-longer-rated = Diese Partie wird nicht mehr gewertet

## Progress

command-progress = Dein Fortschritt
command-next-step = Nächster Schritt
command-its-chapter = Das Kapitel zu diesem Fehler
command-its-puzzles = Aufgaben zu diesem Fehler
key-next-step = weiter
key-its-chapter = Kapitel
key-its-puzzles = Aufgaben
way-progress = dein Fortschritt
career-welcome = Neu hier? Der Kurs beginnt beim ersten Stein.
career-rating = Wertung: { $rating }
career-no-rating = Noch keine Wertung
career-puzzle-rating = Aufgabenwertung: { $rating }
career-days =
    { $days ->
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
career-games = Partien gegen den Computer: { $count }
career-levels = Besiegte Stufen: { $levels }
career-none = noch keine
career-course = Kurs: { $done } von { $total } Übungen
career-puzzles = Aufgaben: { $done } von { $total } gelöst, { $due } zu wiederholen
career-habits = Deine letzten Fehler, nach Art
career-no-habits = Hier erscheinen die Fehler, die du öfter machst.
career-no-graph = Hier entsteht ihr Verlauf.
career-next = Als Nächstes: { $step }
career-next-key = Weiter mit { $key }
habit = { $kind } ({ $count })
habit-five = Eigenen Sieg in einem Zug übersehen
habit-block-four = Gegnerischen Sieg in einem Zug übersehen
habit-open-three = Eigenen offenen Dreier nicht genutzt
habit-block-three = Offenen Dreier nicht geblockt
habit-defend = Erzwungenen Sieg zugelassen
habit-missed = Verpasster Sieg: { $theme }
step-resume = Partie fortsetzen
step-guided = Partie mit Hilfe, Stufe { $level }
step-even = Partie auf deinem Niveau
step-repeat =
    { $count ->
        [one] 1 Aufgabe wiederholen
       *[other] { $count } Aufgaben wiederholen
    }
step-daily = Aufgabe des Tages
step-puzzles = Aufgaben lösen
line-chapter = { $title }, { $done } von { $total } Übungen
line-chapter-done = { $title }, geschafft
line-ask-take = Tippe black oder white
line-ask-take-back = { $remark } Zurücknehmen? Tippe yes oder no
line-ask-next-step = Tippe continue für den nächsten Schritt, oder close
line-ask-habit = { $habit }. Tippe open für das Kapitel, puzzles, next oder continue
line-rating-change = Deine Wertung ändert sich um { $change }.
line-help-learning = Zum Lernen: course, puzzles, progress.
rating-guess = etwa { $rating }

## Games online

relay-public = öffentliche Relays von n0 (iroh.computer)
online-connecting = Verbinde über { $relay }...
online-through = Online, über { $relay }.
reach-online = Der Code gilt überall, über { $relay }.
reach-network = Die Einladung gilt in deinem Netz. Für Freunde anderswo: host --online.
reach-machine = Die Einladung gilt nur auf diesem Rechner.
form-reach = Mitspieler ist
form-reach-network = In diesem Netz
form-reach-online = Irgendwo, online
form-relay = Relay
about-reach = In diesem Netz wird kein fremder Server kontaktiert.
about-relay = Die URL eures eigenen iroh-relay. Leer heißt: die öffentlichen.
online-somebody = jemand online
online-bad-code = der Code einer Online-Partie hat { $due } Ziffern, dieser hat { $digits }
online-bad-relay = "{ $text }" ist kein Relay; gib eine URL wie https://relay.example an, oder public
online-not-built-in = diese Version kann nicht online spielen; installiere sie mit den Standard-Features
online-refused = online gehen ist nicht möglich: { $cause }
online-no-relay = nicht erreichbar: { $relay }; prüfe deine Internetverbindung oder nenne mit --relay ein anderes Relay
online-no-game = keine Partie mit diesem Code ({ $relay }); prüfe die ersten sechs Ziffern, --relay, und ob der Gastgeber noch wartet
online-locked = der Gastgeber hat zu viele falsche Codes erhalten; bitte ihn um einen Neustart
online-impostor = wer jetzt auf diesen Code antwortet, kennt ihn nicht; bitte den Gastgeber um einen neuen
online-wrong-guess = jemand hat einen falschen Code versucht; übrige Versuche: { $left }
online-last-guess = nach { $most } falschen Codes kommt niemand Neues mehr herein; starte neu für einen neuen Code
rejected-locked = es gab zu viele falsche Codes
key-look-back = Zug zurück
key-look-on = Zug vor
key-to-live = zur Partie
line-help-watching = Tippe back, next oder start zum Blättern, end zum Mitverfolgen, und danach say TEXT.

## The book, preparation and pages

command-even-sets = Faire Steine für Swap2 finden
command-grow-book = Das Buch von hier aus erweitern
command-grow-fifths = Buch für die 10 besten Fünften erweitern
command-stop-growing = Das Buch nicht weiter erweitern
command-hide-book = Die Werte des Buchs ausblenden
command-show-book = Die Werte des Buchs zeigen
command-details = Spieler, Turnier, Datum, Ergebnis, Regeln
command-offer-fifths = Die angebotenen Fünften eingeben
command-compare-games = Wo wichen meine Partien davon ab?
command-hand-out = Seite oder Bild zum Austeilen schreiben
prompt-hand-out = Datei (.html, .png oder .svg):
prompt-detail = { $name }:
hand-out-no-format = der Name muss auf .html, .png oder .svg enden
details-title = Die Partie
detail-round = Runde
detail-date = Datum
detail-result = Ergebnis
change-details = die Partiedaten
change-decision = die Entscheidung
study-bad-date = ein Datum ist etwa 2026-03-14, 2026-03 oder 2026
study-bad-result = ein Ergebnis ist etwa 1-0, 0-1 oder draw
study-bad-opening = das ist keine Eröffnung für dieses Brett und diese Regel
study-no-opening = diese Variante folgt keiner Eröffnung; die Partiedaten legen eine fest
study-fifths-due = { $due } Fünfte sind fällig, und das sind { $given }
study-no-departure = Keine deiner letzten Partien folgt dieser Studie und verlässt sie
departure-own = Am { $date } hast du die Studie im Zug { $number } mit { $point } verlassen.
departure-other = Am { $date } hat { $side } die Studie im Zug { $number } mit { $point } verlassen.
decision-swap = { $side } tauscht.
decision-keep = { $side } tauscht nicht.
decision-two = Zwei Steine kommen dazu.
decision-ten = Zehn Fünfte werden angeboten.
decision-declared = Angesagte Fünfte: { $count }.
decision-offered = Angebotene Fünfte: { $points }.
search-by-engine = { $engine }, Tiefe { $depth }
search-even-sets = Ausgeglichen, Tiefe { $depth }
book-title = Buch
book-title-depth = Buch, Tiefe { $depth }
book-claim = { $value }, laut { $engine }
book-nothing = Das Buch hat für diese Stellung keinen Zug
book-growing = Wächst, untersucht: { $count }
book-grown = Das Buch wächst nicht mehr; untersuchte Stellungen: { $count }
book-fully-grown = Das Buch hat diese Stellung entschieden
book-damaged = die Datei des Buchs ist beschädigt und bleibt, wie sie ist
book-later = das Buch stammt aus einer späteren Version
book-failed = das Buch lässt sich nicht verwenden: { $cause }
practice-due = Heute fällig: { $count }
practice-due-notice = Züge dieser Studie, die zum Üben fällig sind: { $count }
practice-next-due = Wieder fällig: { $date }
practice-nothing-due = Nichts ist fällig. Die nächste Variante ist eine Zusatzübung.
practice-refuted = Laut Buch verliert { $point }. Versuch es noch einmal.
practice-ends-refuted = Deine Studie hat hier { $point }, aber laut Buch verliert das.
practice-right-decision = Das stimmt.
practice-wrong-decision = Deine Studie entscheidet anders.
practice-and-now = Und jetzt?
practice-offer = Biete deine Fünften an: { $number } von { $count }.
practice-declare = Wie viele Fünfte sagst du an? Tippe die Zahl.
line-help-details = Die Partie: black, white, event, round, date, result oder opening mit einem Text; keep, swap, ten, two, declare N und offer PUNKTE.
line-help-preparing = Zur Vorbereitung: book, practise, compare mit deinen Partien und print DATEI.html.
review-games-progress = Analysiere Partie { $number } von { $count }
column-marked = Markiert
column-last-mark = Der letzte davon
column-moves = Züge
page-diagram = Diagramm { $number }
page-variation-of = Eine Variante zu Diagramm { $number }
page-see-variation = Oder { $moves }: Diagramm { $number }
page-problem = { $number }. { $side } am Zug
page-solution = Lösung { $number }
page-solutions = Lösungen
page-unsolved = Es wurde kein Sieg durch Drohungen gefunden.
page-too-long = eine Seite fasst höchstens { $count } Diagramme
search-shortest = { $win }; kürzer geht es nicht.
search-shortening = { $win }; es geht vielleicht kürzer.
