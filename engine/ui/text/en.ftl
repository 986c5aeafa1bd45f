back = Back
dismiss = OK
on = On
off = Off
less = { $name }: less
more = { $name }: more
menu = Menu
continue = Continue
new-game = New game
statistics = Statistics
settings = Settings
quit = Quit
pause = Pause
resume = Resume
play-again = Play again
save-as-csv = Save as CSV
history = History
by-bot = bot
unranked = unranked
no-games-yet = No games yet.

percent = { $number }%
date-and-time-pattern = %Y-%m-%d %H:%M
day-pattern = %-d %b
outcome-won = Won
outcome-lost = Lost
outcome-abandoned = Abandoned

not-read = Could not read { $name }. You can play without it. ({ $cause })
not-written = Could not save { $name }. You can play on, but progress may not be kept. ({ $cause })
set-aside = { $name } was damaged. It is kept as { $kept }, and a fresh one takes its place.
from-newer-version = { $name } is from a newer Pelihalli, so it is left alone and changes to it are not saved. Update the program to use it.
history-lines-skipped = { $count ->
    [one] One line of the history is damaged or from a newer Pelihalli. It is kept, but not counted.
   *[other] { $count } lines of the history are damaged or from a newer Pelihalli. They are kept, but not counted.
}

job-failed = The calculation could not be finished. ({ $cause })
pasted-text = the pasted text
not-opened = Could not open { $name }: { $cause }.
cause-newer = it is in format version { $version }, from a newer Pelihalli; update the program to open it
open-from-hall = Go back to the hall to open { $name }.
action-back = Back
cause-cut-short = it is damaged: it ends too soon
cause-not-json = it is damaged at line { $line }, column { $column }
cause-wrong-field = it is damaged: a field is missing or has an impossible value
cause-too-large-for-kind = it is larger than the { $most } KiB that its kind can be
cause-senseless = it is damaged: the game in it makes no sense
cause-full = there is no room left
cause-denied = permission is denied
cause-missing = there is no such file or folder
cause-misplaced = a file and a folder are in each other's place
cause-blocked = the browser gives this page no storage
cause-too-large = it is larger than { $most } MiB
cause-other = the system refused, with the words “{ $said }”
cause-in-folder = { $folder }: { $cause }
not-copied = Could not copy: the clipboard did not take the text.
export = Export everything
waiting-games = Waiting games
waiting-count = { $count ->
    [one] One more game is waiting
   *[other] { $count } more games are waiting
}
one-is-waiting = A game is waiting
one-is-waiting-note = You have not finished your last game of this kind. If you give it up, it goes into the history as abandoned.
give-up = Give up
give-up-and-start = Give up and start anew
give-up-question = Give this game up?
give-up-note = { $game }. It goes into the history as abandoned.
language-name = English
thousands-separator = ,
decimal-point = { "." }

together = Play together
together-pitch = Rooms and tables, on a server
room = Room
to-the-room = Back to the room
pad-unknown = This gamepad is of an unknown kind. If it acts oddly, set it up in Settings → Controls → Devices.
