study-command = Aprenda um baralho ou treine um tema, em modo privado e no seu ritmo
study-option-deck = O baralho que você quer aprender
study-option-answer = O lado do cartão que você responde; por padrão, o termo
study-option-topic = O que treinar das equações do 2º grau
study-help = Mostra o que há para revisar. Com `deck:` você aprende alguns cartões novos por dia, e cada um volta antes que você o esqueça. Com `topic:` você treina equações, com a resolução.
study-title = Estudar
study-introduction = Escolha algo para aprender. São alguns minutos por dia, e só você vê.
study-no-decks = Para aprender suas próprias palavras, use `/deck add`.
study-choose-deck = Aprender um baralho
study-choose-language = Aprender com figuras
study-choose-topic = Treinar equações
study-pictures = Figuras: { LANGUAGE($language) }
study-swapped = { $name } (lados invertidos)
study-counts = A revisar: { $due }, aprendidos: { $learned }
study-new = novos: { $cards }
study-unknown = Não sei
study-overrule = Eu acertei
study-swap = Inverter lados
study-more = Mais cartões novos
study-shelf = Outra coisa
study-next = Próxima
study-right = ✅ Certo: { $answer }
study-wrong = ❌ Não é { $given }. Este cartão vai voltar.
study-again = Aqui está. Este cartão vai voltar.
study-slip = 🟡 { $feedback } Não é { $given }, e sim { $right }. Este cartão vai voltar.
study-done = **Por hoje é só.**
study-come-back =
    { $cards ->
        [one] Volte { $when } para { $cards } cartão.
       *[other] Volte { $when } para { $cards } cartões.
    }
study-unclued =
    { $cards ->
        [one] { $cards } cartão não tem pista e fica de fora.
       *[other] { $cards } cartões não têm pista e ficam de fora.
    }
study-tally = { $right } de { $done } certas
study-working = **Resolução**
study-gone = Isso não está mais guardado. Use /study para recomeçar.
study-side-needs-deck = A opção answer: é para um baralho. Escolha um com deck: ou tire answer:.
