## The window

generated-name = Уровень { $seed }

## The command line

needs-force = уже существует; чтобы перезаписать, добавьте --force
unused-game = --game не действует: в файле уровень игры { $game }
unused-cell = --cell не действует: картинка не создаётся
writes-only-levels = эта команда записывает только уровни .ron; в нужный формат их затем переведёт convert
unknown-output-format = на выходе нужен файл .ron, .html, .zip, .tmx или .png

## Tanks on the Ring

arena-has-no-tiles = у уровня «Танков на ринге» нет ни размера, ни плиток; укажите --level
level-is-the-rings = --level — это номер уровня «Танков на ринге»; добавьте --game ring

## Campaigns

campaign-without-levels = в кампании нет уровней
cannot-encode = не удалось закодировать результат ({ $detail })

## Sharing

unused-player = --player не действует: страница не создаётся
campaign-has-no-code = код вмещает один уровень; кампанию превратите командой convert в страницу .html или архив .zip
not-won-by-a-bot = бот-мастер не прошёл «{ $name }», так что пройдите уровень сами, прежде чем отправлять
recording-over-its-level = это сам уровень, для партий нужен другой файл
first-games-recorded = записаны только первые партии: по { $games } на каждого бота и уровень
unused-legend = --tile, --scale и легенда не действуют: это не карта другой программы
legend-used = использована легенда «{ $file }»
choose-others = { $guesses } (другие значения задаёт --tile ЗНАК=НАЗВАНИЕ)
no-maps-in-folder = в папке нет карт, которые можно импортировать
one-legend-at-a-time = легенду сохраняют из одной карты, а не из папки
skipped = пропущен файл { $cause }
layout-is-tanchikis = --layout бывает только у уровней игры tanchiki
idle-choice = на карте нет ничего, к чему относится --tile { $choice }
