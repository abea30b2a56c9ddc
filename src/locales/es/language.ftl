settings-option-language = El idioma de las respuestas de Labmate; auto sigue el idioma de este servidor en Discord
settings-language = Idioma
settings-language-value =
    { $chosen ->
        [true]
            { $language }.
            > Cámbialo con `/settings language:`
       *[false]
            { $language }, según los ajustes de este servidor en Discord.
            > Cámbialo con `/settings language:`
    }
settings-language-set = Se guardó el idioma.

hangman-word-is-english = La palabra está en inglés.
hangman-word-language = La palabra está en { LANGUAGE($tag) }.

language-name = { LANGUAGE($tag) }
