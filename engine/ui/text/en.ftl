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
abandons-unfinished = Abandons the unfinished game
unfinished-was-abandoned = Your unfinished game went into the history as abandoned.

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
verbatim = { $words }
cause-newer = it is in format version { $version }, from a newer Pelihalli; update the program to open it
cause-damaged = it is damaged: { $detail }
open-from-hall = Go back to the hall to open { $name }.
action-back = Back
