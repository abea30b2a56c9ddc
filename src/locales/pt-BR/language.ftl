settings-option-language = O idioma das respostas do Labmate; auto segue o idioma deste servidor no Discord
settings-language = Idioma
settings-language-value =
    { $chosen ->
        [true]
            { $language }.
            > Mude com `/settings language:`
       *[false]
            { $language }, como este servidor está configurado no Discord.
            > Mude com `/settings language:`
    }
settings-language-set = O idioma foi definido.

hangman-word-is-english = A palavra está em inglês.
hangman-word-language = A palavra está em { LANGUAGE($tag) }.

language-name = { LANGUAGE($tag) }
