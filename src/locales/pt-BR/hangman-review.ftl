## The review of a finished game of Hangman

hangman-review = Análise
hangman-review-title = Forca · Análise
hangman-review-fitted =
    { $after ->
        [one] { $before } → { $after } palavra
       *[other] { $before } → { $after } palavras
    }
hangman-review-best = A melhor: **{ $letter }**, em { $words } de { $before }
hangman-review-note = Os números são as palavras da lista padrão que ainda serviam, antes e depois de cada palpite. Abaixo fica a letra que mais delas tinham; ⭐ indica que ela foi jogada.
hangman-review-unfinished = A análise é para um jogo terminado, com uma palavra da lista padrão e pelo menos um palpite.
hangman-review-too-soon = Outras pessoas ainda podem estar jogando esta palavra. A análise do jogo do dia abre quando a data dele passa, e um desafio não tem análise.
