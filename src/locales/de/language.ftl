settings-option-language = Die Sprache, in der Labmate antwortet; auto folgt der Sprache dieses Servers in Discord
settings-language = Sprache
settings-language-value =
    { $chosen ->
        [true]
            { $language }.
            > Ändern mit `/settings language:`
       *[false]
            { $language }, wie für diesen Server in Discord eingestellt.
            > Ändern mit `/settings language:`
    }
settings-language-set = Die Sprache ist eingestellt.

hangman-word-is-english = Das Wort ist englisch.
hangman-word-language = Sprache des Worts: { LANGUAGE($tag) }.

language-name = { LANGUAGE($tag) }
