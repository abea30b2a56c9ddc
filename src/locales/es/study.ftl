study-command = Aprende un mazo o practica un tema, en privado y a tu ritmo
study-option-deck = El mazo que quieres aprender
study-option-answer = El lado de la tarjeta que respondes; por defecto, el término
study-option-topic = Qué practicar de las ecuaciones de segundo grado
study-help = Muestra lo pendiente. Con `deck:` aprendes unas tarjetas nuevas al día, y cada una vuelve antes de que la olvides. Con `topic:` practicas ecuaciones, con su resolución.
study-title = Estudiar
study-introduction = Elige algo que aprender. Son unos minutos al día, y solo tú lo ves.
study-no-decks = Para aprender tus propias palabras, usa `/deck add`.
study-choose-deck = Aprender un mazo
study-choose-language = Aprender con imágenes
study-choose-topic = Practicar ecuaciones
study-pictures = Imágenes: { LANGUAGE($language) }
study-swapped = { $name } (lados invertidos)
study-counts = Por repasar: { $due }, aprendidas: { $learned }
study-new = nuevas: { $cards }
study-unknown = No lo sé
study-overrule = Tenía razón
study-swap = Invertir lados
study-more = Más tarjetas nuevas
study-shelf = Otra cosa
study-next = Siguiente
study-right = ✅ Correcto: { $answer }
study-wrong = ❌ No es { $given }. Esta tarjeta volverá.
study-again = Aquí la tienes. Esta tarjeta volverá.
study-slip = 🟡 { $feedback } No es { $given }, sino { $right }. Esta tarjeta volverá.
study-done = **Eso es todo por hoy.**
study-come-back =
    { $cards ->
        [one] Vuelve { $when }: te espera { $cards } tarjeta.
       *[other] Vuelve { $when }: te esperan { $cards } tarjetas.
    }
study-unclued =
    { $cards ->
        [one] { $cards } tarjeta no tiene definición y se omite.
       *[other] { $cards } tarjetas no tienen definición y se omiten.
    }
study-tally = { $right } de { $done } bien
study-working = **Resolución**
study-gone = Eso ya no está guardado. Usa /study para empezar de nuevo.
study-side-needs-deck = La opción answer: es para un mazo. Elige uno con deck: o quita answer:.
