## The window

window-title = { $name }{ $mark } — Tanchiki editor
verbatim = { $text }
untitled = Untitled
generated-name = Level { $seed }
canvas = Map
minimap = Minimap
history = History
history-start = Start
no-problems = No problems. A bot has won it, so the level can be won.
status-enemies = enemies { $count }
status-bushes = bushes { $count }
close-named = Close { $name }
play-hint = Play this level, unsaved changes included (F5)
banner-preview = A preview. Enter or a click on it applies it, and Esc discards it.
banner-generating = Generating…
preview-discarded = The preview was not applied; Apply brings it back. { $done }
banner-stamp = Click to paste. X and Y flip, Z rotates, and Esc ends.
banner-selection = Painting is limited to the selection. Esc deselects.

## Menus

menu-file = File
menu-edit = Edit
menu-view = View
menu-play = Play-test
menu-help = Help
new-command = New…
open-command = Open…
browse-command = Browse levels…
recent-files = Open recent
no-recent-files = Nothing yet
save = Save
save-as-command = Save as…
export-tmx-command = Export to Tiled…
export-png-command = Export as PNG…
settings-command = Settings…
close-tab = Close tab
quit = Quit
undo = Undo
redo = Redo
cut = Cut
copy = Copy
paste = Paste
delete = Delete
select-all = Select all
deselect = Deselect
flip-across = Flip left to right
flip-down = Flip top to bottom
rotate-clockwise = Rotate right
rotate-anticlockwise = Rotate left
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit the map
show-grid = Grid
show-route = Route and reach
show-trail = Trail of the last run
full-screen = Full screen
next-tab = Next tab
previous-tab = Previous tab
resize-command = Resize…
change-game = Game of this level
play = Play
play-from-cursor = Play from the hovered cell
palette-command = Command palette…

## Tools

tools = Tools
tiles = Tiles
tool-brush = Brush
tool-eraser = Eraser
tool-fill = Fill
tool-line = Line
tool-shape = Shape
tool-spray = Spray
tool-pick = Picker
tool-select-rectangle = Select a rectangle
tool-select-region = Select a region
tool-select-tile = Select all of one tile
hint-brush = Drag to paint. Shift draws a line, and the right button erases.
hint-eraser = Drag to leave bare ground. Shift erases a line.
hint-fill = Fills the cells of one tile that join the one you click.
hint-line = Drag from one end to the other.
hint-shape = Drag from one corner to the other.
hint-spray = Drag to scatter the tile.
hint-pick = Click a cell to paint with its tile. Alt+click does this in any tool.
hint-select-rectangle = Shift adds and Ctrl subtracts. Drag the selection to move it.
hint-select-region = Selects the cells of one tile that join. Shift adds and Ctrl subtracts.
hint-select-tile = Selects every cell with this tile. Shift adds and Ctrl subtracts.
hint-base = Click to move the base. Shift+click adds one for a second player.
hint-only-one = A level has only one, so painting it moves it.
figure-rectangle = Rectangle
figure-filled-rectangle = Filled rectangle
figure-ellipse = Ellipse
figure-filled-ellipse = Filled ellipse
brush-size = Size
spray-density = Density
larger-brush = Larger brush
smaller-brush = Smaller brush
symmetry = Symmetry
symmetry-off = No symmetry
symmetry-left-right = Left and right
symmetry-top-bottom = Top and bottom
symmetry-both = Both ways
symmetry-half-turn = Half turn
next-symmetry = Next symmetry
select-first = Select some cells first (R).
copied = Copied { $size } cells.
turn-does-not-fit = Rotated, the selection would not fit on the map.
cannot-paste = The clipboard does not hold map rows

## Steps of the history

step-paint = { $tool }: { $tile }
step-place = Place
step-move = Move
step-game = Game: { $game }
step-reload = Reload
step-recovered = Recovered changes

## The right panel

level = Level
level-name = Name
level-author = Author
level-description = Description
level-size = { $size } cells
fixed-seed = Same start every time
fixed-seed-hint = Every game of this level has the same luck: the same keys give the same game.
seed = Seed
rules = Rules
pace = Pace
rules-player = Player
rules-enemies = Enemies
rules-field = Field and rounds
reset-rule = Reset “{ $rule }” to { $default }
randomise = Randomise
cell-count = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
keep-in-tanchiki = Keep the bases, finish and tanks
keep-in-flag = Keep the bases, flag and entries
keep-in-towers = Keep the entries, exits and waves
keep-hint = All else is made anew. To keep part of a map, select the rest.
keep-bonuses = Keep my bonuses
edit-object = Change: { $thing }
re-roll = Re-roll
apply = Apply
discard = Discard

## Dialogs

cancel = Cancel
close = Close
new-level = New level
game = Game
start-from = Map
blank = Blank
generated = Generated
create = Create
width = Width
height = Height
side-range = { $least } to { $most } cells
resize = Resize
anchor = Anchor
anchor-name = { $row ->
        [0] Top
        [2] Bottom
       *[other] Middle
    } { $column ->
        [0] left
        [2] right
       *[other] centre
    }
resize-keeps-all = Nothing that is painted is cut off.
resize-cuts = { $count ->
        [one] 1 painted cell is
       *[other] { $count } painted cells are
    } cut off.
palette = Command palette
palette-hint = Type a command's name
palette-nothing = No command has such a name.
cannot-play = Cannot play this level
cannot-start-on = A tank cannot start on “{ $tile }” at { $cell }. Point at ground or a bush.
misfits-title = Not everything fits { $game }
misfits-text = { $list } Undo brings the other game back.
and-next = { $list } { $next }
keys = Mouse and keys
keys-erase = Right button
keys-erase-does = Erase, in any tool
keys-pick = Alt+click
keys-pick-does = Pick the tile
keys-line = Shift+brush
keys-line-does = Draw a line
keys-add = Shift+select
keys-add-does = Add to the selection
keys-subtract = Ctrl+select
keys-subtract-does = Take from the selection
keys-pan = Space+drag, middle button, wheel
keys-pan-does = Pan
keys-zoom = Ctrl+wheel, pinch
keys-zoom-does = Zoom at the pointer
keys-cursor = Arrows
keys-cursor-does = Move the cell cursor
keys-enter = Enter
keys-enter-does = Use the tool at the cursor; hold it to drag
keys-escape = Esc
keys-escape-does = Cancel a drag, or deselect
keys-more = The menus show every other key. This is version { $version }.

## Files

open-title = Open a level
save-title = Save the level
export-tmx-title = Export to Tiled
export-png-title = Export as PNG
saved = Saved { $file }.
exported = Exported { $file }, with its tileset beside it.
exporting = Exporting…
closing-after-export = The editor will close when the export is done.
exported-picture = Exported { $file }, at { $cell } px a cell.
reloaded = Reloaded { $name }, which was changed outside.
cannot-open = Cannot open the level
cannot-save = The file was not saved
cannot-save-text = { $cause }. Your changes are still here, and “Save as…” can put them somewhere else.
open-in-other-tab = “{ $file }” is open in another tab. Close that tab first, or choose another name.
tab-has-closed = Nothing was written, since the tab that this file was for has been closed.
cannot-export = Cannot export the level
cannot-import = Cannot import the map
original-kept = Saved, with the original kept
original-kept-text = “{ $file }” had comments or other text that saving drops. The original is beside it, as “{ $original }”.
file-spoilt = The file was changed outside, and this tab keeps the last good level. { $cause }
unsaved-title = Save the changes?
unsaved-text = “{ $name }” has changes that are not saved.
do-not-save = Don't save
conflict-title = The file was changed outside
conflict-text = Another program changed “{ $name }”, and you have unsaved edits. If you load the file, Undo brings your version back. If you keep yours, the next save replaces the file.
keep-mine = Keep mine
load-theirs = Load the file
leftovers-title = Recover unsaved work?
leftovers-text = The editor did not close properly. These levels had unsaved changes:
never-saved = never saved
recover = Recover
later = Later
cannot-recover = A recovery file is damaged
no-recovery = Crash recovery is not working
no-recovery-text = { $cause }. You can go on working, but save often.

## Tiled maps and pictures

import = Import
import-preview = The map as it will be imported
import-warning = Note: { $warning }.

## The command line

problems = Problems

## Bots

page-play-test = Play-test
show-meter = Difficulty meter
meter-wins = The regular bot wins
meter-measuring = Measuring…
meter-unplayable = Cannot be played
meter-stopped = Stopped. Click to measure
meter-games-so-far = Measuring… game { $games }
meter-few-games = Wins, in only { $games } games
untried = No bot has played it as it is now
meter-hint = Measured again after each edit. It is a bot's result, not people's. Click for more.
tally = Won { $wins } of { $games }. With 95 % confidence the win rate is { $least }–{ $most } %.
run-bots = Run the bots
run-bots-hint = All three bots play the level as it is now (F6)
stop-bots = Stop the bots
games-each = games each
games-so-far = { $ended } of { $all } games
replaying = Replaying the game…
bot-has-not-played = This bot has not played the level yet.
proven = A bot has won it
unproven = No bot has won it as it is now
watch-proof = Watch the proof
bots-not-people = Win rates and 95 % intervals of bots, not people.
grey-is-stale = Grey figures are from before the last edit.
heat-map = Heat map
side-pages = Pages
heat-off = Off
heat-driving = Driving
heat-hits = Hits
most-hits = { $count ->
        [one] up to 1 hit in a cell
       *[other] up to { $count } hits in a cell
    }
most-visits = { $count ->
        [one] up to 1 visit to a cell
       *[other] up to { $count } visits to a cell
    }
game-lengths = Game lengths
games-between = { $start }–{ $end }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }
games-won = Won { $games }
games-lost = Lost { $games }
games-timed-out = Timed out { $games }
game-numbered = Game { $number }
game-figures = { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    } · { $time }
game-by-number = Any game, by number
bot-game = { $bot }, game { $number }
watch = Watch
watch-last-run = Watch my last run
last-run = My last run
no-last-run = Play the level first (F5)
aim = Aim at a win rate
aim-hint = Also sets the enemies' rules, so that the regular bot wins about this often
win-rate = Win rate
aim-games = Games played so far: { $games }
search = Search
banner-aiming = Looking for a level that is won { $target } % of the time… Esc cancels.
banner-aimed = A preview: { $verdict }. Enter or a click on it applies it, and Esc discards it.

## Tower Defence

no-problems-but-unproven = No problems found. It is not yet proved that it can be won.
hint-road = Monsters take the shortest road from an entry to a finish, the keep that the player defends. Towers go on bare ground.
rules-upgrades = Upgrades
rules-misses = Hitting and missing
rules-monsters = Monsters
heat-building = Towers
heat-leaks = Leaks
most-leaks = { $count ->
        [one] up to 1 leak at one exit
       *[other] up to { $count } leaks at one exit
    }
most-towers = { $count ->
        [one] up to 1 tower built on a cell
       *[other] up to { $count } towers built on a cell
    }
game-leaks = { $hits ->
        [one] 1 leak
       *[other] { $hits } leaks
    } · { $time }
waves = Waves
wave-numbered = Wave { $wave }
wave-is-empty = No monsters. Add a group.
chart-health = Health
chart-health-hint = Of all the monsters of each wave together
chart-reward = Reward
chart-reward-hint = The points for killing the whole of each wave
chart-leaks = Leaks
chart-leaks-hint = Monsters that get out in an average game of the bot “{ $bot }”. The Play-test page chooses the bot.
chart-figure = wave { $wave }: { $figure }
aim-map = Hit map
aim-map-of = Hit map: { $kind }
aim-map-legend = Brighter cells land more hits on a lone Walker, and each figure is how many.
column-wave = Wave
column-kind = Enemy
column-count = Count
column-spacing = Spacing
column-spacing-hint = From each enemy of the group to the next one of the wave
column-health = Health
column-health-hint = Multiplies the kind's usual health
column-entry = Entry
column-entry-hint = One entry, or all in turn
every-entry = All
seconds-symbol = s
group-field = { $field }: wave { $wave }, group { $group }
remove-group = Remove
add-wave = Add a wave
add-group = Add a group
duplicate-wave = Duplicate the wave
wave-earlier = Move the wave earlier
wave-later = Move the wave later
delete-wave = Delete the wave
generate-waves = Replace all by ten random waves
scale-count = Scale count by
scale-health = health by
scale-one = Apply
scale-all = To all
scale-hint = Multiplies each group's count and health, in the chosen wave or in all
step-scale = Scale
play-from-wave = Play from the chosen wave
play-from-this-wave = Play from wave { $wave }
with-points = with points
with-points-hint = Until you change them, all that the earlier waves would have earned
chart-unknown = wave { $wave }: not reached

## Tanks on the Ring

choose-and-move = Choose, move
thing-tank = Tank
thing-fortress = Fortress
thing-bonus = Bonus
next-object = Next object
duplicate = Duplicate
choose-first = Choose an object first.
hint-choose = Click an object to edit it, and drag it or use the arrows to move it. The right button deletes.
hint-place = Click to place one. Placed tanks replace the level number's random ones.
driver = Driver
gunner = Gunner
bonus-kind = Gives
from-station = { $metres } m from the station
earshot = heard from the station
tanks-are-placed = the tanks are placed
tanks-are-random = the tanks are laid out at each start
ring-number = Level number
ring-number-hint = It decides the enemies unless tanks are placed, and how well students aim
stray-bonuses = Bonuses that turn up
rules-equipment = Starting equipment
rules-ring = The ring
rules-gun = Gun and radars
rules-supplies = Supplies
rules-rewards = Points and experience
rules-bonuses = Bonuses

## Campaigns

new-campaign-command = New campaign…
new-campaign-title = Save the campaign in the folder of its levels
untitled-campaign = My campaign
campaign-name = Campaign's name
campaign-levels = Campaign's levels
campaign-chart = The bots' win rates
campaign-hint = Drag a level to move it, or double-click to edit it.
campaign-is-empty = No levels yet. Add them on the right, or drop their files here.
campaign-saves-itself = Each change to a campaign is saved at once. The bots play its levels as they are saved.
cannot-change-campaign = The campaign was not changed
no-longer-a-campaign = it no longer holds a campaign
name-not-unicode = a campaign cannot hold this file's name, which is not Unicode
copied-into-campaign = The level was copied into the campaign's folder as “{ $file }”
sort-campaign = Sort, easiest first
sort-campaign-hint = By the mean of the three bots' win rates
bots-are-grading = The bots are playing…
bot-won = { $bot }: { $wins } of { $games } games won
add-levels = Add levels
add-level-file = From a file…
add-level-title = Add a level
add-named = Add { $name }
play-named = Play { $name }
edit-named = Edit { $name }
earlier-named = Move { $name } up
later-named = Move { $name } down
remove-named = Take { $name } out; its file stays

## Sharing

menu-share = Share
export-page-command = Export a page for any browser…
export-pack-command = Export a pack (.zip)…
copy-code = Copy the code
copy-link = Copy a link…
export-page-title = Export a page
export-pack-title = Export a pack
exported-page = Exported { $file }. Send it to anyone: it plays in a browser, with no network.
exported-pack = Exported { $file }. It opens in the game and in the editor.
cannot-share = Cannot share
code-copied = The code is copied, with { $characters } characters. A friend pastes it into the game or the editor.
link-copied = The link is copied, with { $characters } characters.
unproven-title = Share what nobody has won?
unproven-text = { $count ->
        [one] Neither a bot nor you have won this level as it is now, so it may be impossible. F5 plays it.
       *[other] Neither a bot nor you have won these levels as they are now, so they may be impossible.
    }
share-anyway = Share anyway
site-title = Copy a link
site-text = The address at which the game's page, index.html, is hosted:
copy-the-link = Copy
go-to-games = Go to the games
unpacked = Unpacked into the folder “{ $folder }” of My levels.
only-downloaded = The level was downloaded, and is still open here, but it is not in My levels: { $cause }
campaign-texts = Author, description and ending
campaign-author = Author
campaign-description = Shown before play
campaign-ending = Shown when every level is won

## Recorded games

open-games-command = Open recorded games…
open-games-title = Open recorded games
close-games = Close all recorded games
checking-games = Checking recorded games: { $ended } of { $all }
two-sentences = { $first } { $second }
games-added = { $games ->
        [0] No game is new.
        [one] 1 game is added.
       *[other] { $games } games are added.
    }
games-known = Here already: { $games }.
games-unverified = Not verified: { $games }.
games-on-other-levels = { $levels ->
        [one] Some are on another level, and show when it is open.
       *[other] Some are on { $levels } other levels, and show when those are open.
    }
people = People
scripts = Scripts
recorded = Recorded games
recorded-on-version = On earlier version { $number }
open-version = Open that version
rates-and-intervals = Win rates and their 95 % intervals.
proven-by-recording = Won in a recorded game
no-problems-and-won = No problems. A recorded game has won it, so the level can be won.
games-given-up = Given up { $games }
unverified-games = These cannot be watched, and show the way and the outcome that are stored. Of the first: { $cause }.
later-rounds-differ = Each later round has other walls than the level.
no-first-win = { $players ->
        [one] The one player has not won.
       *[other] None of { $players } players has won.
    }
only-first-win = The one player first won at attempt { $attempt }.
first-wins = { $winners } of { $players } players won, typically first at attempt { $attempt }.
given-up = { $games ->
        [one] One game was given up, at { $time }.
       *[other] { $games } games were given up, typically at { $time }.
    }
given-up-at-flags = { $games ->
        [one] One game was given up, at { $time }, by the white flag.
       *[other] { $games } games were given up, typically at { $time }, by the white flags.
    }
most-like = They play most like the { $bot } bot.
too-few-to-compare = It takes { $games } games to say which bot they are like.
run-bots-to-compare = When all three bots have played, this will say which they are like.
campaign-chart-with-people = Win rates, and where players left
players-who-left = Left here
players-who-finished = Players who have won the last level: { $finished } of { $players }.
people-won = People won { $wins } of { $games }
players-left-here = { $players } left here
spared-games = { $games ->
        [one] One old game is left out of the rate, since others of its time were not kept.
       *[other] { $games } old games are left out of the rate, since others of their time were not kept.
    }
games-on-earlier-versions = Games on earlier versions: { $games }
objects = Objects
rules-pickups = Pickups
tool-choose-objects = Choose objects
hint-choose-objects = Click an object or a painted tank to edit it, and drag to move it. Shift adds, and a drag over the ground takes several.
item-key = Key
item-switch = Switch
item-door = Door
item-guard = Guard
item-patrol = Patrol
purpose-key = Gives its signal when a player drives over it.
purpose-switch = A wall that gives its signal when a player's shell hits it.
purpose-door = As metal until its signal is on, and then gone.
purpose-guard = Stands, looks one way, and fires at a player it sees. A red one then gives chase.
purpose-patrol = Drives round its cells, and fires at a player straight ahead.
purpose-teleport = A tank that drives in comes out at its exit.
purpose-mine = Hits the first tank of either side that drives on it.
purpose-sign = Shows its text while a player is on it or beside it.
purpose-star = Gives a life, and takes the place of the random star.
purpose-shield = Keeps off all hits for a time.
purpose-clock = Freezes the enemies for a time.
purpose-grenade = Hits each enemy on the field once.
purpose-gun = Gives faster shells and a quicker reload.
purpose-shovel = Puts walls round the flag for a time.
purpose-signal = The signal of the next key, switch or door. It comes on when all that give it are done.
purpose-water = Stops tanks, and not shells.
purpose-ice = A tank slides until it is off the ice or is blocked.
purpose-arrow = Cannot be driven over against the arrow.
hint-object = Click to place one. The right button removes it.
hint-guard = Press where it stands, and drag the way that it looks.
hint-patrol = Click where it starts, and then each corner of its round.
hint-teleport = Click where it is, and then its exit.
hint-sign = Click to place one, and type its text.
banner-patrol = Click each corner of the round. A click on the tank or Esc ends it.
banner-exit = Click where the teleport leads.
next-signal = Next signal
step-lead = Patrol or exit
objects-chosen = Objects: { $count }
various = Various
reset-field = Reset “{ $field }”
field-signal = Signal
field-kind = Kind
field-duty = Duty
field-facing = Facing
field-sight = Sight
field-speed = Speed
field-armour = Hits it survives
field-reload = Reload
field-gives = Gives
field-wakes-on = Wakes on
no-signal = No signal
facing-unset = Not set
facing-up = Up
facing-right = Right
facing-down = Down
facing-left = Left
sign-text = What the sign says
choose-exit = Leads to { $cell }. Change…
add-cells = Add cells
draw-anew = Draw the round anew
made-for = Made for
for-one = For one
for-two = For two
goals = Goals
destroy-all = Destroy all
destroy-all-hint = The finish is shut until every enemy is destroyed.
unseen = Stay unseen
unseen-hint = The game is lost when a guard or a patrol sees a player.
time-limit = Time limit
par = Par
in-seconds = { $field }, in seconds
my-best = My best
my-best-hint = Makes your own best time on this level the time to beat.
no-best-yet = Win the level as it is now, and your time can be its par.
checking = Checking…
stamps = Stamps…
stamps-hint = Select cells or choose objects to keep them as a stamp.
stamp-name = Name of the stamp
keep-stamp = Keep
replace-stamp = Replace
delete-stamp = Delete “{ $name }”
stamp-kept = Kept the stamp “{ $name }”
cannot-keep-stamp = The stamp cannot be kept
no-room-for-stamp = All stamps together may take 1 MiB. Delete some, or keep a smaller one.
column-carries = Carries
column-carries-hint = The group's last tank flashes, and drops this when it is destroyed.
carries-nothing = –
no-waves-yet = With no waves, { $count } plain tanks come one after another. Add a wave to choose their kinds, their entries and what they carry.
flag-waves-hint = A wave comes when the one before it is destroyed.
field-pickup = Pickup
resize-cuts-objects = Objects that are cut off: { $count }.
tune = Tune
tune-command = Find changes for a win rate
tune-target = The regular bot is to win
may-change = What may change
find-changes = Find changes
tune-hint = The bots try small changes, and offer the few that lead to this win rate. A selection limits where, and symmetry is kept.
at-most-left = At most { $seconds } s left
changes-in-order = Changes, in order
apply-all = Apply all
or-instead = Or instead
tune-missed = The target of { $target } % is missed. The nearest found is { $rate } %. Allow more to change, or select more of the map.
tune-not-needed = At { $rate } %, the level is already near the target.
tune-figures = Point at a change to see it, and click to apply it and the steps before it. The figures are the regular bot's, from games that did not choose the change.
banner-step = The level at that step. What differs is framed.
detail-number = { $from } to { $to }
detail-cells = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
meter-was = The bot won { $rate } %, and now
heat-figure = { $heat }: { $count }
reasons = What is shown of the games
causes = Causes
cause-hint = Its share of all hits, and of the games that ended without one. A click shows it on the map.
no-causes = Nothing has harmed this bot.
findings = Findings{ $count ->
        [0] {""}
       *[other] {" "}· { $count }
    }
no-findings = Nothing odd was found. All three bots find more than one.
watch-finding = Show me
tune-effect = from { $before } to { $after } %
tune-to-curve = Tune to a curve
tune-to-curve-hint = Each level that the regular bot's figure puts over 10 points off the curve gets a button that tunes it.
curve-first = First level
curve-last = Last level
tune-to = Tune to { $target } %
tune-named = Tune { $name } to { $target } %
## Importing

import-command = Import a map…
import-title = Import a map
import-text = What each symbol becomes is a guess until you choose. Point at a row to see its cells.
import-scale = Scale
import-scale-hint = How many of the map's cells go to a side of a tank.
import-tick-all = All
import-tick = Tick { $symbol }
import-ticked = Set the ticked ({ $count })
import-nothing = Nothing
import-symbol = “{ $symbol }”: { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
import-mark = “{ $symbol }”: { $count ->
        [one] 1 object
       *[other] { $count } objects
    }
save-legend = Save the legend
save-legend-hint = Every map in this folder will then be imported with these choices.
legend-saved = The legend is saved beside the map, as { $file }.
legend-found = The folder's legend { $file } is used.
level-theme = Theme
layout = Layout
changes-joined = { $first }; { $next }
tune-stopped = The search was stopped before it reached the target.
guess-afresh = Guess afresh
