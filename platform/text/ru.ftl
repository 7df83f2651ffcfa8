## Files

in-file = { $file }: { $cause }
cannot-read = не удаётся прочитать: { $cause }
cannot-write = не удаётся записать: { $cause }
io-not-found = нет такого файла или папки
io-denied = только для чтения или нет прав доступа
io-full = на диске нет места
io-folder = это папка
io-other = ошибка системы: { $detail }
set-aside = { $cause }. Файл переименован в «{ $file }».
cannot-set-aside = { $cause }. Переименовать файл не удалось: { $obstacle }.

## Bots

job-failed = Фоновая работа прервалась из-за ошибки в программе ({ $detail }).

## Browsers and other programs

storage-full = хранилище браузера заполнено; удалите что-нибудь из «Моих уровней»
storage-refused = браузер не разрешает этой странице ничего сохранять
no-editor = Не удаётся запустить редактор tanchiki-editor ({ $detail }). Уровень лежит в { $file }.
cannot-store = Данные не сохранятся до следующего запуска: { $cause }.
