settings-command = Fuso horário, palavras da Forca, tabuleiros, resumo do dia, classificação e período do servidor
settings-option-timezone = Define quando o dia muda, como America/Sao_Paulo
settings-option-words = Lista, flashcards exportados ou planilha de palavras para a Forca, como o vocabulário da turma
settings-option-word-language = Palavras da lista padrão da Forca: no idioma do servidor ou em inglês
settings-option-boards = private deixa os jogos solo fora dos canais; public deixa cada jogador decidir
settings-help = Para quem gerencia o servidor: fuso horário, palavras próprias para a Forca, tabuleiros privados, um resumo dos resultados de cada dia, a classificação em CSV e um novo período.
settings-for-managers = As configurações são para quem tem a permissão Gerenciar servidor.
settings-title = Configurações do servidor

settings-zone = Fuso horário
settings-zone-value =
    { $zone }. Os jogos do dia mudam à meia-noite desse fuso.
    > Defina com `/settings timezone:`
settings-zone-set = O fuso horário foi definido.
time-zone-unknown = “{ $text }” não é um fuso horário que eu conheça; informe uma região e uma cidade, como America/Sao_Paulo ou America/Manaus.

settings-words = Palavras da Forca
settings-words-built-in = A lista padrão.
settings-words-own =
    { $words ->
        [one] { $words } palavra deste servidor, no baralho “{ $name }”.
       *[other] { $words } palavras deste servidor, no baralho “{ $name }”.
    }
settings-words-how = > Anexe uma lista em `/settings words:`
settings-words-reset = Usar a lista padrão
settings-words-were-reset =
    { $file ->
        [true] As novas rodadas usam o arquivo de palavras do bot.
       *[false] As novas rodadas usam a lista padrão.
    }
settings-words-file =
    { $words ->
        [one] { $words } palavra do arquivo deste bot.
       *[other] As { $words } palavras do arquivo deste bot.
    }
settings-words-language =
    { $english ->
        [true]
            A lista padrão, em inglês.
            > Mude com `/settings word-language:server`
       *[false]
            A lista padrão, em português.
            > Mude com `/settings word-language:english`
    }
settings-word-language-set =
    { $english ->
        [true] A lista padrão agora está em inglês.
       *[false] A lista padrão agora segue o idioma do servidor.
    } Um jogo do dia já começado mantém a palavra.

settings-boards = Tabuleiros
settings-boards-value =
    { $private ->
        [true]
            Um jogo solo só aparece para quem o joga.
            > Mude com `/settings boards:public`
       *[false]
            Os jogos solo aparecem no canal.
            > Mude com `/settings boards:private`
    }
settings-boards-set =
    { $private ->
        [true] Os jogos solo agora são privados, inclusive os já abertos.
       *[false] Os novos jogos solo aparecem no canal, a menos que o jogador peça o contrário.
    }

settings-term = Período letivo
settings-term-first = Todos os jogos até agora contam.
settings-term-began = Começou em { $date }.
settings-standings = Classificação (CSV)
standings-title = Classificação
standings-so-far = Todos os rankings deste período, até agora.
term-new = Novo período
term-question-title = Começar um novo período?
term-question = Rankings, recordes e sequências vão contar só os jogos terminados daqui em diante. Nada é apagado, e você recebe a classificação antiga num arquivo.
term-start = Começar novo período
term-begun-title = Um novo período começou
term-begun = Esta é a classificação final do período anterior.
term-stale-title = Nenhum período novo começou
term-stale = Essa pergunta era sobre um período que já tinha terminado, em { $date }. Esta é a classificação final dele. Para encerrar o período atual, use /settings de novo.
term-choose = Classificação de um período anterior
term-first = Até { $end }
term-later = { $start } a { $end }
term-numbered = Período { $number }: { $dates }
term-final = A classificação final de um período anterior. { $dates }.
term-unknown = Não conheço esse período. Use /settings de novo.
