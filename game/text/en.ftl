## The menu

tanchiki-goal = Drive from the base to the chequered finish. Shoot through concrete, hide in green bushes, and take the star for an extra life.
flag-goal = Destroy every enemy tank before one of them drives onto your flag. Shells run out, so pick up the crates.
pace-classic = Classic
pace-arcade = Arcade
pace-classic-hint = Time to plan
play = Play
generated-hint = A new map
pace-arcade-hint = Six times as fast
play-at-pace = Play { $pace }
generated-name = { $kind } { $seed }
record-time = Record: { $time }
record-on-old-map = Record: { $time } (old map)
game-campaign = { $game } campaign
record-rounds = Record: { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
my-levels = My levels
cannot-be-opened = Cannot be opened
open-file = Open…
open-level = Open a level
quit = Quit
cannot-play = This cannot be played

## Settings

settings = Settings
page-keys = Keys
setting-language = Language
game-speed = Game speed
frame-rate = Frame rate
volume-effects = Effects
volume-engines = Engines
player-number = Player { $number }
reset-keys = Reset
press-a-key = Press a key…

## Playing

battlefield = Battlefield
press-to-start = Drive or fire to start
enter-starts = Enter starts
look = Look first
round-text = The walls and bushes are scattered anew, and there are more enemies.
round-number = Round { $round }
key-arrows = Arrows
key-named = { $key }
action-drive = Drive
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
give-up-title = Give up this game?
give-up-text = You cannot go on with it later.
keep-playing = Keep playing
give-up-game = Give it up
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

## Tower Defence

towers-goal = Build towers beside the road and stop every wave before it reaches your keep. Shots can miss, so choose your spots well.
record-lives = Record: { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    } left
start = Start
more-choices = Pause menu
paused-to-build = Paused, and you can still build. P resumes.
key-mouse = Mouse
key-click = Click
help-take = Take Fire, Ice or Dark
help-cursor = Point
help-press = Build, or choose a tower
help-improve = Research, upgrade
help-manage = Targeting, sell, undo a sale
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
hint-mix = One kind can hold a road, but a mix is safer. Upgrade once the good spots are taken.
all-researched = Fully researched
monster-figures = Speed { $speed } · { $points } points each
help-let-go = Let go
help-zoom = Zoom
key-right-click = Right click
key-wheel = Wheel

## Tanks on the Ring: menus

ring-goal = An artillery duel that can be played by ear. Find each enemy by its engine, set the range, lock on and fire.
ring-hint = Spoken. The R key opens it
ring-level = Level { $level }
menu-keys = Up and Down choose, and Enter opens.
back = Back
go-on = Go on
save-and-leave = Save and leave
training = Training
new-career = New career
practice = Practice
learn-sounds = Learn the sounds
open-arena = Open a friend's arena or campaign
open-arena-text = Choose where the file is. A letter goes to a name that starts with it.
folder-downloads = Downloads
folder-documents = Documents
folder-desktop = Desktop
folder-home = Home folder
folder-named = { $name }, a folder
folder-above = The folder above
not-by-ear = That has a level of another game, which cannot be played by ear. Open it under Other games.
ring-campaign = Campaign of arenas
sound-and-speech = Sound and speech
other-games = Other games
continue-career = Continue at level { $level }
continue-earlier = Continue from the earlier save, at level { $level }
new-career-question = This replaces the career that is saved.
keep-career = Keep my career
give-up-career = Start anew
career-brief = Enemies: { $enemies }. Attempts: { $attempts }.
attempts-bought = Your points have raised your attempts to { $attempts }. Points left: { $points }.
career-lost = The career goes back to level { $level }.
career-complete = You have won all 170 levels. The ring is yours.
career-not-saved = The career was not saved. { $cause }.
career-overtaken = Your career has gone on in another window. Continue takes it up from there.
experience = Experience
experience-text = Points to spend: { $points }. Right adds one and Left takes it back. Enter applies, and { $cancel } keeps them for later.
improvement = { $name }: { $points } assigned, makes { $figure }; { $left } left
apply-experience = Apply
practice-text = Left and Right change the number, and Enter plays. Designed arenas come after.
practice-level = Level { $level }
practice-stage = Level { $level }, in steps of ten
options-text = Left and Right change a setting.
setting-is = { $name }: { $value }
setting-in-percent = { $name }: { $percent } percent
setting-voice = Voice
voice-trial = To keep it, press Down and then Enter. Otherwise the old voice returns in { $seconds } seconds.
voice-go-back = Back to the old voice
voice-keep = Keep this voice
no-reader = No screen reader is running
setting-bearings = Way to the nearest enemy
volume-speech = Speech
speech-rate = Speech rate
rebind-text = Enter waits for a new key. One that is in use is swapped.
keys-are-reset = The keys are the usual ones again
pause-describes-keys = P pauses, and then each key says what it does.
paused-by-ear = Paused. Any key says what it does. P resumes, and Escape opens the menu.
game-on = Go
speed-is = Game speed { $speed }
key-does = { $key }: { $what }
key-does-nothing = does nothing
key-full-screen = full screen

## Tanks on the Ring: sounds

learn-text = Use headphones. Each sound plays after its name, and again on Enter.
sample-ahead = A student's tank, ahead
sample-left = The same on the left
sample-right = The same on the right
sample-behind = Behind: lower and duller
sample-far = Far away
sample-mark-beyond = Circular radar, high: beyond your range
sample-mark = Circular radar: at your range
sample-mark-short = Circular radar, low: short of your range
sample-bonus-mark = Circular radar: a bonus
sample-lock = Peak radar: locked on
sample-direct = Peak radar: fire now for a direct hit
source-professional = A professional's tank
source-ace = An ace's tank
source-healer = The healer
source-fortress = A fortress
source-wall = The wall
source-beacon = The station's beacon
source-transformer = The transformer
source-pack = The ammunition pack
source-gunner = Your gunner, on foot
source-fire = A burning tank
source-bonus = A bonus
source-hidden = A hidden bonus
sample-own-engine = Your own engine
sample-shot = Your shot
sample-reloaded = Reloaded
sample-refused = That cannot be done now
sample-enemy-shot = An enemy's shot
sample-burst = A shell bursts
sample-hit = You have hit
sample-shield = A shield or a patron has held
sample-hurt = You are hurt
sample-collision = A collision
sample-destroyed = A tank is destroyed
sample-new-tank = A new enemy
sample-new-bonus = A bonus has turned up
sample-pickup = You have got something
sample-zone = The edge of the safe zone

## Tanks on the Ring: in play

health = Health
armour = Armour
battery = Battery
attempts = Attempts
gear = Gear
heading = Heading
peak-radar = Peak radar
sight-direct = Direct hit
sight-miss = Off by { $metres } m
sight-no-lock = No lock
compass-letters = N E S W
compass = { $sector ->
        [0] north
        [1] north-east
        [2] east
        [3] south-east
        [4] south
        [5] south-west
        [6] west
       *[7] north-west
    }
gear-reverse = Reverse
gear-stop = Stop
gear-first = First
gear-second = Second
gear-third = Third
range-is = { $range }
radars-on = Radars on
radars-off = Radars off
entered-zone = In the safe zone
left-zone = Out of the safe zone
left-zone-unloaded = Out of the safe zone. Loading the gun
at-transformer = At the transformer
direct-hit = Direct hit
hit-for = Hit, { $damage }
shield-held = Shield
hit-the-wall = The wall. Health lost: { $damage }
collision = Collision. Health lost: { $damage }
tank-destroyed = Destroyed
healer-destroyed = The healer is destroyed
fortress-destroyed = The fortress is destroyed
second-attempt = It has bought a second attempt
tank-added = A new enemy tank
attempt-lost = You are destroyed, and back at the station. Attempts left: { $attempts }
running-low = { $supply }: low
ran-out = { $supply }: none left
bought = { $supply }: plus { $amount }. Points paid: { $cost }
on-credit = On credit
pack-blew-up = You have driven onto the ammunition pack
gunner-left = The gunner has gone for the pack. Wait for him
gunner-left-behind = You have left the gunner behind. Go back for him
invisibility-ended = You are visible again
took-bonus = { $kind }: plus { $amount }
took-info = An info card. You have { $cards }
took-multiplier = Multiplier: plus { $percent } percent
took-destroyer = Destroyer. Tanks blown up: { $tanks }
took-surprise = Surprise! One more attempt
card-place = At { $x }, { $y }, to the { $compass }
card-course = Heading { $degrees }, speed { $speed }
card-crew = Driver: { $driver }. Gunner: { $gunner }
card-number = Info { $number }
tell-health = Health { $health }, armour { $armour }
tell-patron = Patron, shells to stop: { $shells }
tell-invisibility = Invisible for { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
tell-shells = Shells { $shells }, range { $range }
tell-amplifier = Shells { $boost } percent stronger: { $shells }
tell-fuel = Fuel { $litres ->
        [one] 1 litre
       *[other] { $litres } litres
    }
tell-tanker = The tanker comes in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
tell-battery = Battery { $percent } percent
tell-points = Points { $points }
tell-debt = Points owed: { $points }
tell-attempts = Attempts { $attempts }
tell-cards = Info cards: { $cards }
tell-position = At { $x }, { $y }. Heading { $degrees }, { $compass }
tell-enemies = Enemies left: { $count }
tell-lead = The nearest is out of earshot, to the { $compass }
way-to-station = Station: { $way }
way-to-enemy = Nearest: { $way }
way-to-pack = Ammunition pack: { $way }
way-to-gunner = Gunner: { $way }
no-pack = A pack appears when the shells run out
way-ahead = ahead, { $metres ->
        [one] 1 metre
       *[other] { $metres } metres
    }
way-behind = behind, { $metres ->
        [one] 1 metre
       *[other] { $metres } metres
    }
way-left = { $degrees ->
        [one] 1 degree
       *[other] { $degrees } degrees
    } left, { $metres ->
        [one] 1 metre
       *[other] { $metres } metres
    }
way-right = { $degrees ->
        [one] 1 degree
       *[other] { $degrees } degrees
    } right, { $metres ->
        [one] 1 metre
       *[other] { $metres } metres
    }
ring-cleared = Every enemy is destroyed.
no-attempts-left = You have no attempts left.

## Tanks on the Ring: training

training-text = Put on headphones. You will refuel, drive, fetch shells, find a tank and destroy it. It will not fire back.
key-to-press = { $id ->
       *[other] { $key }
    }
enter-repeats-lesson = Enter says a lesson again.
training-done = Training is complete. Real enemies move and fire, so keep listening.
lesson-refuel = You are at the fuel station, in the safe zone. Anywhere else, fuel comes by tanker. To refuel, press { $refuel }.
lesson-turn = You have no shells. The ticking is an ammunition pack. The key { $way } says the way to it. Hold { $left } or { $right } until it is straight ahead.
lesson-drive = It is ahead. Never drive onto the pack: be ready to stop with { $stop }. Press { $faster } once to drive in first gear.
lesson-fetch = Stop with { $stop }. Then press { $fetch } to send the gunner, and wait for him.
lesson-find = Now listen for the enemy's engine. Behind you it is lower and duller. Turn with { $left } or { $right } until it is in the middle, and sounds clear.
lesson-mark = The radar beeps when a tank is about as far away as your gun's range. The keys { $further } and { $nearer } change the range. Press { $faster } to drive, and keep the engine in the middle.
lesson-lock = Stop with { $stop }. That is the radar's mark. Low means too near: back off with { $slower }. High means too far: creep on with { $faster }. Keep it ahead until it pulses.
lesson-fire = Stop with { $stop }. You are locked on. Tap towards the pulses to make them faster, and drive a little if they are high or low. On the steady tone, press { $fire }.

## Gamepads

way-to-the-ring = Tanchiki's main menu. Press R for Tanks on the Ring, which is played by ear.
career-resumed = You go on where you left off. Gear: { $gear }.
key-repeats-lesson = repeats the lesson, in Training
paused-to-ask = Paused. Each key says what it does

## Campaigns

campaign = Campaign
continue-campaign = Continue
levels-won = { $won } of { $all } won
campaign-won = You have won every level.
level-won = Won
level-not-won = Not yet won
next-level = Next level
all-levels = All levels
empty-campaign = The campaign has no levels.
campaign-completed = That was the last one. You have won the whole campaign!

## Sharing

by-author = By { $author }.
verbatim = { $text }
edit-level = Open in the editor
cannot-edit = Cannot open the editor
editor = Editor
upload-file = Choose a file on this device

## Touch and small screens

touch-fire = Fire
touch-boost = Boost
ring-reports = More…
tap-again = Tap it again to build
how-to-build-by-touch = Tap a tower, then tap bare ground twice. Tap a built tower to upgrade or sell it.
paused-to-build-by-touch = Paused, and you can still build
figures-and-options = Figures and options
enemies-short = Enemies
next-wave-short = Next in
ring-button-left = Left
ring-button-right = Right
ring-button-faster = Gear up
ring-button-slower = Gear down
ring-button-stop = Stop
ring-button-further = Further
ring-button-nearer = Nearer
ring-button-fire = Fire
ring-button-radar = Radars
ring-button-refuel = Refuel
ring-button-charge = Charge
ring-button-fetch = Fetch
ring-button-info = Info card
ring-button-tellhealth = Health
ring-button-tellshells = Shells
ring-button-tellfuel = Fuel
ring-button-tellbattery = Battery
ring-button-tellpoints = Points
ring-button-tellposition = Position
ring-button-tellenemies = Enemies
ring-button-tellstation = Station
ring-button-tellpack = Find pack
ring-button-repeat = Repeat
back-to-sent = Back to “{ $name }”

## Recorded games

ok = OK
cancel = Cancel
watch-again = Watch again
watching-by-ear = The game is played again. Escape goes back.
race-my-best = Race my best
leave-ghost = Play without the ghost
ghost-has-won = Your best game was won by now
ghosts-time = The ghost's time
no-ghost = None of your wins here can be played again as it was. Win once more, and you can race that game.
save-my-games = Save my games
save-my-games-title = Save my games
no-games-yet = You have not played here yet, so there is nothing to save.
games-to-save = { $games ->
        [one] Your game
       *[other] Your { $games } games
    } on “{ $name }” can be sent to its designer, who will see how you played.
games-left-out = One file cannot hold them all. The latest { $games } are left out.
your-name = Your name, if you want it known
games-privacy = Only the levels, your keys and this name are saved. The game sends nothing by itself.
save-by-ear = Type your name if you like, and press Enter to save a file. To copy a code instead, press Tab twice and Enter. Escape goes back.
save-a-file = Save a file
copy-a-code = Copy a code
games-saved = Your games are in “{ $file }”. Send that file to the designer.
games-copied = A code of { $characters } characters is copied. Paste it into a message to the designer.
checking-games = Checking the games
recorded-games = Recorded games
game-of = { $who }, game { $number }
game-of-nobody = Game { $number }
played-by-script = Script
played-by-bot = { $bot } bot
won-in = won in { $time }
lost-at = lost at { $time }
given-up-at = given up at { $time }
standing-two-players = two players
standing-helped = with cheats or limits
standing-later-round = a later round
not-verified = not verified
not-verified-because = Not verified: { $cause }.
race-text = The pale ghost is your best game, from the same start. Neither of you can touch the other.
ghosts-leaks = Monsters that the ghost let through
paused-by-touch = Paused. Any button says what it does. The pause menu is under the button at the top right.
signals = Signals
signal-state = { $signal }: { $owed ->
        [0] on
       *[other] { $owed } to go
    }
time-left = Time left
you-were-seen = You were seen.
out-of-time = The time has run out.
flag-walled = Flag walled for
par = Par
par-is = The time to beat is { $time }.
dead-end-reached = This is a dead end: the level can no longer be won.
standing-with-bot = with a bot
out-of-reach = Only the player who is out could have got at the remaining enemies.
## Winning, and the first minute

stars = Stars
undo-sale = Undo the sale: { $price }
record-waves = Record: { $waves ->
        [one] 1 wave
       *[other] { $waves } waves
    }
endless = Endless
endless-hint = Until you lose
prompt-drive = To drive: { $keys }
prompt-fire = To fire: { $keys }
prompt-take-tower = Take a tower from the cards. Fire is a good first one.
prompt-place-tower = Put it in the green ring, where most of its shots will hit.
prompt-call-wave = Build another tower, and then call the wave.
edges-have-opened = The edges are open. Drive off one to come in at the other.
finish-has-opened = The finish is open.
