## Files

in-file = { $file }: { $cause }
cannot-read = cannot be read: { $cause }
cannot-write = cannot be written: { $cause }
io-not-found = there is no such file or folder
io-denied = it is read-only, or permission is denied
io-full = the disk is full
io-folder = it is a folder
io-other = { $detail }
set-aside = { $cause }. The file was set aside as “{ $file }”.
cannot-set-aside = { $cause }. It could not be set aside: { $obstacle }.

## Bots

job-failed = Work in the background failed through a fault in the program ({ $detail }).

## Browsers and other programs

storage-full = the browser's storage is full; remove some of My levels
storage-refused = the browser does not let this page store anything
no-editor = The editor, tanchiki-editor, cannot be started ({ $detail }). The level is at { $file }.
cannot-store = Nothing can be kept for next time: { $cause }.
