## /settings

settings-command = This server’s time zone, Hangman words, boards, daily post, standings and term
settings-option-timezone = When the day changes, such as Europe/London
settings-option-words = A list, flashcard export or workbook of words for Hangman, such as a class’s vocabulary
settings-option-word-language = Hangman’s built-in words: in this server’s language, or in English
settings-option-boards = Choose private to keep solo games out of the channels, or public to let each player decide
settings-help = For those who manage the server: its time zone, its own Hangman words, private boards, a post of each day’s results, the standings as a CSV, and a new term.
settings-for-managers = Settings are for people with the Manage Server permission.
settings-title = Server settings

settings-zone = Time zone
settings-zone-value =
    { $zone }. Dailies change at midnight there.
    > Set it with `/settings timezone:`
settings-zone-set = The time zone is set.
time-zone-unknown = “{ $text }” is not a time zone that I know; give a region and a city, such as Europe/London or America/New_York.

settings-words = Hangman words
settings-words-built-in = The built-in list.
settings-words-own =
    { $words ->
        [one] This server’s own { $words } word, in the deck “{ $name }”.
       *[other] This server’s own { $words } words, in the deck “{ $name }”.
    }
settings-words-how = > Attach a list to `/settings words:`
settings-words-reset = Use the built-in words
settings-words-were-reset =
    { $file ->
        [true] New rounds use the bot’s word file.
       *[false] New rounds use the built-in words.
    }
settings-words-file =
    { $words ->
        [one] The { $words } word in this bot’s word file.
       *[other] The { $words } words in this bot’s word file.
    }
settings-words-language =
    { $english ->
        [true]
            The built-in list, in English.
            > Change it with `/settings word-language:server`
       *[false]
            The built-in list, in this server’s language.
            > Change it with `/settings word-language:english`
    }
settings-word-language-set =
    { $english ->
        [true] The built-in words are now English.
       *[false] The built-in words now follow this server’s language.
    } A daily that has begun keeps its word.

settings-boards = Boards
settings-boards-value =
    { $private ->
        [true]
            Solo games are seen only by the player.
            > Change it with `/settings boards:public`
       *[false]
            Solo games are shown in the channel.
            > Change it with `/settings boards:private`
    }
settings-boards-set =
    { $private ->
        [true] Solo games are private from now on, open ones too.
       *[false] New solo games are shown in the channel, unless their player asks otherwise.
    }

settings-term = Term
settings-term-first = Every game so far counts.
settings-term-began = Began on { $date }.
settings-standings = Standings CSV
standings-title = Standings
standings-so-far = Every ranking of this term, so far.
term-new = New term
term-question-title = Start a new term?
term-question = Leaderboards, best scores and streaks will count only games finished from now on. Nothing is erased, and you get the old standings as a file.
term-start = Start a new term
term-begun-title = A new term has begun
term-begun = These are the old term’s final standings.
term-stale-title = No new term began
term-stale = That term had already ended, on { $date }. These are its final standings. To end the current term, run /settings again.
term-choose = Standings of a past term
term-first = Until { $end }
term-later = { $start } to { $end }
term-numbered = Term { $number }: { $dates }
term-final = The final standings of a past term. { $dates }.
term-unknown = I cannot find that term. Run /settings again.
