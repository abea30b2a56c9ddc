match-form-title = Buscar marcadores en una proteína
match-form-proteins = Proteína
match-form-proteins-description = Sus letras, o FASTA con cualquier número de proteínas.
match-form-markers = Marcadores
match-form-markers-description = Uno por línea. Déjalo vacío si van arriba, tras la proteína.

match-reply-title = Coincidencias
match-reply-coverage-title = Cobertura
match-reply-input = **{ $proteins }, { $markers }**
match-reply-proteins =
    { $dna ->
        [true]
            { $count ->
                [one] 1 secuencia de bases
               *[other] { $count } secuencias de bases
            }
       *[false]
            { $count ->
                [one] 1 proteína
               *[other] { $count } proteínas
            }
    }
match-reply-residues-in = { $residues } en { $protein }
match-reply-found = Encontrados: { $found } de { $markers }
match-reply-exact = Exactos: { $exact }. Con errores: { $inexact }.
match-reply-missed = **No encontrados:** { AND($names) }
match-reply-retry = - Con { $options }: { $hit }
match-reply-place-in = { $place } en { $protein }
match-reply-reversed = hebra inversa
match-reply-expected = esperado por azar: { DIGITS($expected) }
match-reply-gaps = Las inserciones y deleciones cuentan como errores.
match-reply-il = I y L cuentan como la misma letra.
match-reply-dna = Se buscó en ambas hebras. Las posiciones son las de la hebra dada.
match-reply-places =
    { $count ->
        [one] 1 sitio con { $errors } como máximo
       *[other] { $count } sitios con { $errors } como máximo
    }
match-reply-hit = Coincide en { $proteins } con { $errors } como máximo
match-reply-more-letters =
    { $count ->
        [one] … y 1 letra más
       *[other] … y { $count } letras más
    }
match-reply-more-markers =
    { $count ->
        [one] … y 1 marcador más
       *[other] … y { $count } marcadores más
    }
match-reply-closest = Marcador más parecido
match-reply-closeness = { $closeness }.
match-reply-families = Proteínas según su marcador más parecido
match-reply-family = - **{ $marker }**: { AND($proteins) }
match-reply-no-family =
    { $count ->
        [one] Ningún marcador sugiere una familia para 1 proteína.
       *[other] Ningún marcador sugiere una familia para { $count } proteínas.
    }
match-reply-counts = Sitios de cada marcador
match-reply-count = - **{ $marker }**: { $count }
match-reply-chance = Azar
match-reply-key = ^ señala un error. Las posiciones se cuentan desde 0; los residuos, desde 1.
match-reply-key-places = Los lugares se cuentan desde 1.
match-reply-key-error = ^ señala un error.
match-reply-key-missed = Un marcador no se da por encontrado si no encaja mejor que por azar.
match-reply-key-gaps = Un - representa una letra que solo tiene la otra línea.
match-reply-key-pattern = En un patrón, x es cualquier residuo, una minúscula es una alternativa que encaja y ? es una que no.
match-reply-key-best = La mejor coincidencia puede empatar con otras: max-errors muestra todos los sitios.
match-reply-key-unique = Un marcador único no está en ninguna otra proteína. Primero va la proteína con más residuos cubiertos.
match-reply-plot = Una línea por proteína, con una barra donde coincide el marcador.
match-reply-coverage-plot = Las proteínas más cubiertas, con los tramos que cubren los marcadores en color.
