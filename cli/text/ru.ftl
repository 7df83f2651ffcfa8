## The window

generated-name = Уровень { $seed }

## The command line

needs-force = уже существует; чтобы перезаписать, добавьте --force
unknown-input-format = на входе нужен файл .ron, .html, .zip или .tmx, код, ссылка или этап Battle City с расширением .txt или без расширения
unused-game = --game не действует: в файле уровень игры { $game }
unused-tile = --tile не действует: это не карта Tiled
unused-cell = --cell не действует: картинка не создаётся
writes-only-levels = эта команда записывает уровень .ron; в этот формат его переведёт convert
unknown-output-format = на выходе нужен файл .ron, .html, .zip, .tmx или .png
tile-choice-form = укажите номер плитки и название, например 12=metal

## Tanks on the Ring

arena-has-no-tiles = у уровня ринга нет размера и плиток; ему задают --level
level-is-the-rings = --level — это номер уровня ринга; добавьте --game ring

## Campaigns

campaign-without-levels = в кампании нет уровней
cannot-encode = не удалось закодировать результат ({ $detail })

## Sharing

unused-player = --player ни на что не влияет, потому что страница не создаётся
campaign-has-no-code = код вмещает один уровень; кампанию превратите командой convert в страницу .html или архив .zip
not-won-by-a-bot = бот-эксперт не прошёл «{ $name }», так что пройдите уровень сами, прежде чем отправлять
recording-over-its-level = это сам уровень, для партий нужен другой файл
first-games-recorded = записаны только первые партии каждого бота на каждом уровне: { $games }
