## What all games have in common. Messages in a board may hold Markdown.

hangman-title = Hangman
mastermind-title = Mastermind
option-private = Keep the game out of the channel: only you see it

mode-daily = Daily
mode-practice = Practice
mode-channel = Channel round
mode-host = Hosted round
mode-dated = { $mode } { $date }
game-solo = Solo game
game-private = Private game

board-owner =
    { $players ->
        [others] Hosted by { $name }
        [everyone] Started by { $name }
       *[owner] { $name }
    }
board-outdated = { $game } continues in a newer message.
board-resumed = This game was already open. Keep playing, or give up to start another.
board-streak =
    { $current ->
        [one] 🔥 Streak: **{ $current } day** (best { $best })
       *[other] 🔥 Streak: **{ $current } days** (best { $best })
    }
guesses-left =
    { $guesses ->
        [one] { $guesses } guess left
       *[other] { $guesses } guesses left
    }
ended-by-date = This daily’s date has passed.
ended-round = The round was ended.
ended-before-move = You gave up before any move, so this game does not count.
ended-gave-up = You gave up.

unranked-practice = Unranked: this is practice.
unranked-channel = Unranked: this is a channel round.
unranked-host = Unranked: this is a hosted round.
unranked-hint = Unranked: a hint was used.
unranked-level = Unranked: only the classic level is ranked.
unranked-length = Unranked: the length was chosen.

button-hint = Hint
button-give-up = Give up
button-end-round = End round
button-restart = Give up, start { $level }
button-again = Play again
button-share = Share
button-play = Play { $game }
button-play-daily = Play today’s daily
button-start-own = Start my own
button-start-new = Start a new game
button-cancel = Cancel

## Asking before what cannot be undone

confirm-give-up = Give up? It counts as a loss.
confirm-give-up-unplayed = Give up? You have made no move, so this game will not count.
confirm-give-up-daily = Give up? You cannot try again today, and you lose any streak.
confirm-give-up-yes = Yes, give up
confirm-end-round =
    { $secret ->
        [code] End the round for everyone, and show the code?
       *[word] End the round for everyone, and show the word?
    }
confirm-end-round-yes = Yes, end it
confirm-hint = Take a hint? Then this game will not count for leaderboards or streaks.
confirm-hint-unranked = Take a hint?
confirm-hint-yes = Yes, take a hint
confirm-no = Keep playing
confirm-round-goes-on = The round goes on.

## A command that was not carried out. A reason is followed by `route-which`, or by `route-free`.

route-round-began = A round has begun in this channel since you last played.
route-game-over = The game that you last played is over.
route-round-open = A round is already open here. You can host one when it ends.
route-other-options = A game is already open, with different options from the ones you typed. Finish it before you start another.
route-round-won = { $winner } has just won that round.
route-round-over = That round has just ended.
route-date-passed = Your daily is over: its date has passed.
route-which = Nothing was played. Which game is this for?
route-which-guess = “{ $guess }” was not played. Which game is it for?
route-free = Nothing was played, and it cost you nothing.
double-click = That looked like a double-click, so it was not played in the new puzzle. Press again to play it.

secret-daily = I did not play or show that guess: it is the answer to today’s daily, which others are still playing. To use it in a game of your own, start the game with private:true.
secret-hosted =
    { $secret ->
        [code] You chose this code for the others to guess, so it was not played or shown.
       *[word] You chose this word for the others to guess, so it was not played or shown.
    }
secret-private = I did not play or show that guess: it is the answer to your last private game. To use it, start a new game first.

## Refusals

game-gone = That game is no longer stored. Start another with { $start }.
game-none-open = You have no { $game } game open here. Start one with { $start }.
game-not-yours = That game is somebody else’s, but you can start your own.
daily-needs-server = The daily is played in a server that has added Labmate. Here you can play solo.
daily-second-try = You have already played today’s daily { $game }. The next one comes in { $wait }.
minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
share-unfinished = Only a finished daily can be shared.
share-again = You have shared this result already.
round-needs-server = A channel round is played in a server that has added Labmate. Here you can play solo.
round-cannot-be-private = A channel round is for everyone, so it cannot be private.
round-not-idle =
    { $minutes ->
        [one] Only the person who started this round, or a moderator, can end it now. If nobody guesses for { $minutes } more minute, anyone can.
       *[other] Only the person who started this round, or a moderator, can end it now. If nobody guesses for { $minutes } more minutes, anyone can.
    }
round-wait-your-turn =
    { $seconds ->
        [one] That was not played. After two wrong guesses in a row, let someone else guess, or wait { $seconds } more second.
       *[other] That was not played. After two wrong guesses in a row, let someone else guess, or wait { $seconds } more seconds.
    }
host-cannot-guess =
    { $secret ->
        [code] You chose this code, so the guessing is for everyone else.
       *[word] You chose this word, so the guessing is for everyone else.
    }
host-round-over = That round is over. Host another with /hangman mode:host.
host-offer = No round is open here, so “{ $word }” was not played or shown. Do you want to host a round with it?
host-offer-yes = Host this word
hangman-daily-is-fixed = The daily is the same for everyone. Leave out the difficulty and the length.
