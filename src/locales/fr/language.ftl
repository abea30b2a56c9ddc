settings-option-language = La langue des réponses de Labmate ; auto suit la langue de ce serveur dans Discord
settings-language = Langue
settings-language-value =
    { $chosen ->
        [true]
            { $language }.
            > Change-la avec `/settings language:`
       *[false]
            { $language }, comme ce serveur dans Discord.
            > Change-la avec `/settings language:`
    }
settings-language-set = La langue est définie.

hangman-word-is-english = Le mot est en anglais.
hangman-word-language = Le mot est en { LANGUAGE($tag) }.

language-name = { LANGUAGE($tag) }
