tagline = Free play. No coins, no network.
play = PLAY

language = Language
language-of-system = System
volume = Volume
volume-master = Overall
volume-game = Games
volume-music = Music
volume-menus = Menus
no-sound-device = No sound device was found, so the arcade plays silently.
shake = Screen shake
flashes = Flashes

file-saved = Saved as { $path }
file-not-saved = Could not save { $path }. ({ $cause })

bad-link = This link cannot start a game. { $cause }
option-not-one-of = “{ $given }” is not a valid { $option }. Choose from: { $allowed }.
option-bad-seed = The seed must be a whole number from 0 to { $most }.
option-bad-start = The start must be X,Y, with X from 0 to { $x } and Y from 0 to { $y }.
option-size-incomplete = Give either a preset, or width, height and mines together.
option-board-has-size = A given board has its own size: leave out preset, width, height and mines.
option-board-has-no-rule = The mines of a given board never move, so first-click can only be “any”.
option-bad-board = Could not use the board { $board }: { $cause }.
option-bad-file = Could not use { $file }: { $cause }
option-file-stands-alone = A save or a scenario has its own galaxy: give only one, with no seed or size, and no race.
option-bad-daily = A daily game is named by “today” or by a date such as 2026-12-31.
option-board-is-position = That board is a position: it does not say where the mines are, so it can only be analysed.
no-file-dialog = This desktop has no file dialog. Drop the file on the window, or paste its text.
option-date-is-daily = A date names a daily run, so it goes with no other mode and with no seed.
option-bad-count = In this mode, { $option } must be a whole number from 1 to { $most }.
