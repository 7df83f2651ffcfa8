## Buttons

ok = OK
done = Done
cancel = Cancel
open = Open
save = Save
replace = Replace

## The menu

tanchiki-goal = Drive from the base to the chequered finish. Shoot through concrete, hide in green bushes, and take the star for an extra life.
pace-classic = Classic
pace-arcade = Arcade
pace-classic-hint = Slow tanks, and time to plan
pace-arcade-hint = Six times as fast
play-at-pace = Play { $pace }
generated-name = { $pace } { $seed }
record-rounds = Record: { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
designed-levels = Designed levels
levels = Levels
shipped-levels = Included levels
my-levels = My levels
no-own-levels = Nothing here yet. Levels that you save in this folder will appear:
cannot-be-opened = Cannot be opened
open-file = Open a file…
open-level = Open a level
quit = Quit
cannot-play = Cannot play this level

## Settings

settings = Settings
setting-language = Language
language-system = System
setting-theme = Theme
theme-dark = Dark
theme-light = Light
setting-scale = Interface size
game-speed = Game speed
setting-effects = Shake and flashes
setting-system-dialogs = Use the system's file dialogs

## Playing

battlefield = Battlefield
press-to-start = Press an arrow key to start
round-number = Round { $round }
key-arrows = Arrows
key-space = Space
key-shift = Shift
key-speeds = 1 2 4 8
key-pause = P
key-escape = Esc
action-drive = drive
action-fire = fire
action-boost = boost
action-speed = game speed
action-pause = pause
action-edit = back to editing
lives = Lives
fuel = Fuel
round = Round
enemies-left = Enemies left
time = Time
edges = Edges
edges-closed = Closed
edges-open = Open
edges-closed-hint = Destroy a tank to open them
edges-open-hint = They lead to the opposite side
cover = Cover
hidden = Hidden
in-the-open = None
pause = Pause
stop-play-test = Stop playing
paused = Paused
resume = Resume
retry = Retry
next-round = Next round
menu = Menu
back-to-editor = Editor
victory = Victory!
defeat = Tank destroyed
new-record = A new record
tanks-destroyed = Tanks destroyed
shots-fired = Shots fired
hits-taken = Hits taken
rounds-won = Rounds won
record = Record

## Files

file-name = File name or path
parent-folder = .. (up one folder)
replace-question = “{ $file }” already exists. Replace it?
waiting-for-dialog = Choose a file in the system's dialog.
use-own-dialog = Choose here instead
in-file = { $file }: { $cause }
cannot-read = cannot be read: { $cause }
cannot-write = cannot be written: { $cause }
io-not-found = there is no such file or folder
io-denied = it is read-only, or permission is denied
io-full = the disk is full
io-folder = it is a folder
io-other = { $detail }
profile-trouble = Trouble with your settings
bad-setting = “{ $field }” must be one of { $allowed }
stored-by-newer-program = it was written by a newer version of the program
set-aside = { $cause }. The file was set aside as “{ $file }”.
cannot-set-aside = { $cause }. It could not be set aside: { $obstacle }.
