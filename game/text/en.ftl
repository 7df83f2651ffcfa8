## Buttons

ok = OK
done = Done
cancel = Cancel
open = Open
save = Save
replace = Replace

## The menu

tanchiki-goal = Drive from the base to the chequered finish. Shoot through concrete, hide in green bushes, and take the star for an extra life.
flag-goal = Destroy every yellow tank before one of them drives onto your flag. Shells run out, so pick up the crates.
pace-classic = Classic
pace-arcade = Arcade
pace-classic-hint = Slow, with time to plan
play = Play
generated-hint = A new map every time
pace-arcade-hint = Six times as fast
play-at-pace = Play { $pace }
generated-name = { $kind } { $seed }
record-time = Record: { $time }
players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
levels-of = { $game } levels
record-rounds = Record: { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
levels = Levels
my-levels = My levels
no-own-levels = Nothing here yet. Levels that you save in this folder will appear:
cannot-be-opened = Cannot be opened
open-file = Open…
open-level = Open a level
quit = Quit
cannot-play = Cannot play this level

## Settings

settings = Settings
page-general = General
page-sound = Sound
page-keys = Keys
setting-language = Language
language-system = System
setting-theme = Theme
theme-dark = Dark
theme-light = Light
setting-scale = Interface size
game-speed = Game speed
setting-effects = Shake and flashes
setting-system-dialogs = Use the system's file dialogs
frame-rate = Frame rate
frame-rate-fastest = As fast as possible
frame-rate-timer = Fixed timer
volume-overall = Overall volume
volume-effects = Effects
volume-engines = Engines
player-number = Player { $number }
reset-keys = Reset
press-a-key = Press a key…
binding-name = Player { $number }, { $action }: { $key }
keys-note = Click a key to change it; one in use is swapped. Someone who plays alone can use both sets.
key-reserved = The key “{ $key }” already does something else
unknown-key = there is no key named “{ $key }”

## Playing

battlefield = Battlefield
press-to-start = Drive or fire to start
look = Look first
round-text = The walls and bushes are scattered anew, and there are more enemies.
round-number = Round { $round }
key-arrows = Arrows
key-space = Space
key-up = Up arrow
key-down = Down arrow
key-left = Left arrow
key-right = Right arrow
key-on-left = Left { $key }
key-on-right = Right { $key }
key-named = { $key }
action-drive = Drive
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-fire = Fire
action-boost = Boost
frames-per-second = { $rate } fps
lives = Lives
lives-of = Lives · player { $number }
shells = Shells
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
stop-watching = Stop watching
rewind = Rewind
ends-undecided = It ends here, neither won nor lost
timeline = Timeline
timeline-keys = Space plays and pauses. The arrows wind by a second, or by a step with Shift.
take-over = Take over
take-over-hint = Play on from this moment yourself (Enter)
take-over-too-late = The game has ended. Wind back to take over.
paused = Paused
resume = Resume
retry = Retry
next-round = Next round
menu = Menu
back-to-editor = Editor
victory = Victory!
defeat = Defeat
flag-held = The flag stands.
flag-held-with-help = The flag stands. With cheats or your own limit of tanks there is no record.
flag-taken = An enemy has taken the flag.
out-of-lives = No tank is left to defend the flag.
new-record = A new record
tanks-destroyed = Tanks destroyed
shots-fired = Shots fired
hits-taken = Hits taken
rounds-won = Rounds won
cheats = Cheats
god-mode = God mode
god-mode-hint = You cannot be destroyed.
easy-move = Easy move
easy-move-hint = You slide round corners and drive through enemy tanks.
unlimited-ammo = Unlimited ammo
unlimited-ammo-hint = Firing spends no shells.
unattainable-flag = Unattainable flag
unattainable-flag-hint = Red walls close every way to the flag.
cheats-note = A game with a cheat sets no record.
options = Options
limit-of-tanks = Limit of tanks
limit-player = Player's
limit-opponent = Opponent's
limit-note = A game under way keeps its numbers. Numbers other than the level's set no record.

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
bad-setting = “{ $field }” can only be { $allowed }
stored-by-newer-program = it was written by a newer version of the program
set-aside = { $cause }. The file was set aside as “{ $file }”.
cannot-set-aside = { $cause }. It could not be set aside: { $obstacle }.

## Tower Defence

towers-goal = Build towers beside the road and stop every wave before it reaches your keep. Shots can miss, so choose your spots well.
record-lives = Record: { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    } left
start = Start
more-choices = More…
paused-to-build = Paused, and you can still build. P resumes.
key-mouse = Mouse
key-click = Click
help-take = Take Fire, Ice or Dark
help-cursor = Point
help-press = Build, or choose a tower
help-improve = Research, upgrade
help-manage = Targeting, sell
help-call = Call the next wave
points = Points
wave = Wave
next-wave = Next wave
no-more-waves = The last wave has come.
health-each = { $health } hp
call-wave = Call the wave
call-wave-early = Call it early: +{ $bonus }
wave-begins = Wave { $wave } is coming
towers = Towers
how-to-build = Take a tower and put it on bare ground. Click a built tower to upgrade or sell it.
hints = Hints
hint-misses = A shot flies to where the monster was. Slow shots miss from far beside a straight road.
hint-bends = Monsters stop to turn, so towers hit more often beside a bend.
hint-head-on = They hit most often when they fire head-on along the road.
effect-burn = A monster that is hit burns for { $seconds } s, and loses { $damage } a second.
effect-slow = A monster that is hit walks at { $speed } % of its speed for { $seconds } s.
effect-shadow = A monster that is hit takes { $damage } % more from all damage for { $seconds } s.
figure-level = Level
figure-damage = Damage
figure-reload = Seconds a shot
figure-shot-speed = Shot speed
figure-range = Range
figure-price = Price
tower-title = { $kind } · level { $level }
tower-hits = Hit rate { $rate } % ({ $hits } of { $shots })
tower-has-not-fired = It has not fired yet
upgrade-for = Upgrade: { $price }
research-for = Research level { $level }: { $price }
research-hint = Research a level once, and every tower of this kind can be upgraded to it.
researched = { $kind } towers can now be upgraded further
sell-for = Sell: +{ $price }
targeting = Fires at
target-first = First
target-last = Last
target-nearest = Nearest
target-strongest = Strongest
target-weakest = Weakest
ghost-hits = { $price } points · would hit a Walker { $rate } %
ghost-out-of-range = { $price } points · no monster comes in range
ghost-no-site = Needs bare ground
waves-outlasted = Your keep has outlasted every wave.
overrun = Too many monsters got through, in wave { $wave }.
monsters-killed = Monsters killed
shots-that-hit = Shots that hit
hint-mix = A mix of the three kinds does best. Upgrade once the good spots are taken.
all-researched = Fully researched
monster-figures = Speed { $speed } · { $points } points each
help-let-go = Let go
help-zoom = Zoom
key-right-click = Right click
key-wheel = Wheel
