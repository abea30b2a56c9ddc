## /settings language:

settings-option-language = The language of Labmate’s replies; auto follows this server’s language in Discord
settings-language = Language
settings-language-value =
    { $chosen ->
        [true]
            { $language }.
            > Change it with `/settings language:`
       *[false]
            { $language }, as this server is set in Discord.
            > Change it with `/settings language:`
    }
settings-language-set = The language is set.

# Shown on a Hangman board whose built-in word is in another language than the board.
hangman-word-is-english = The word is English.
hangman-word-language = The word is in { LANGUAGE($tag) }.

# The name of a deck's language.
language-name = { LANGUAGE($tag) }
