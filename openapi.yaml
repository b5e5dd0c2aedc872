info:
  description: |
    Klondike solitaire over JSON. The server deals, checks every move and keeps the score; a front end draws `legal_moves`
    and animates `events`.

        curl -d '{"seed": "hello"}' $KLONDIKE_URL/v1/games

    The reply has the game's `id` and its `token`. Every later request about that game carries the token:

        curl -H 'Authorization: Bearer TOKEN' -d '{"moves": [{"type": "draw"}]}' $KLONDIKE_URL/v1/games/ID/moves

    **Cards and piles.** A card is its rank (`A23456789TJQK`) and suit (`CDHS`). A pile is an array, bottom card first,
    with `null` for a card that the player may not see. Input may also use any letter case, outer spaces, `10H` or `T♥`.

    **Bodies** are read as JSON under any Content-Type. No body means `{}`, `null` means "not given" (but `passes: null`
    means no limit), and an unknown field is refused. Replies may gain fields, event types and error codes in later releases.

    **Credentials** travel as `Authorization: Bearer <token>`. There are no cookies. To try a route on the page `/docs`,
    press **Authorize** and paste the token alone, without `Bearer`: a game's under `gameToken`, a player's under
    `playerToken`, the organiser's key under `adminKey`. Fill in one at a time, since a request carries only one.

    **Errors** are `application/problem+json` with a stable `code`. 429 and 503 carry `Retry-After`.

    **Retries.** Send an `Idempotency-Key` with moves. After a lost reply or a 503, send the same request again: it is
    applied once, and you get the first answer.
  title: Klondike
  version: 2.0.0
servers:
- url: .
  description: The service, or the site, that this document came from.
paths:
  /v1/variants:
    get:
      operationId: listVariants
      tags: [Games]
      summary: List the variants
      security: []
      responses:
        '200':
          description: The named sets of rules.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variants'
              example:
                variants:
                - name: classic
                  description: Draw three, with no limit on passes.
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                - name: turn-one
                  description: Draw one, with no limit on passes.
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                - name: three-passes
                  description: Draw three, three times through the stock.
                  rules:
                    draw: 3
                    passes: 3
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                - name: one-pass
                  description: Draw three, once through the stock.
                  rules:
                    draw: 3
                    passes: 1
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                - name: bicycle
                  description: Draw three. Runs move whole, and cards stay on the foundations.
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: false
                    take_back: false
                    thoughtful: false
                    undo: true
                    scoring: none
                - name: thoughtful
                  description: Draw three, with every card shown from the start.
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: true
                    undo: true
                    scoring: none
                - name: vegas
                  description: Draw one, once through the stock, with Vegas scoring and no undo.
                  rules:
                    draw: 1
                    passes: 1
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: false
                    scoring: vegas
                - name: vegas-three
                  description: Draw three, three times through the stock, with Vegas scoring and no undo.
                  rules:
                    draw: 3
                    passes: 3
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: false
                    scoring: vegas
                - name: windows
                  description: Draw three, with Windows scoring.
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: windows
                - name: windows-turn-one
                  description: Draw one, with Windows scoring.
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: windows
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games:
    post:
      operationId: createGame
      tags: [Games]
      summary: Deal a game
      description: |-
        With neither `seed` nor `deck`, the server chooses a seed and keeps it secret until the game ends.
        A game created with a player's token is that player's. With the organiser's key, it is that of `player`, if given,
        and even a chosen deal stays secret until the end.

        A member needs one of the roles `owner`, `backend`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              variant: windows
              seed: hello
      responses:
        '201':
          description: The game, with its two tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameWithTokens'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null, null]
                  up: [QH]
                - down: [null, null, null, null, null]
                  up: [KC]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null, null, null, null]
                waste: []
                waste_fan: 0
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 0
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 0
                moves: 0
                undos: 0
                elapsed_ms: 0
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t5
                - type: move
                  card: QH
                  from: t5
                  to: t6
                - type: draw
                can_undo: false
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: false
                hints: 0
                hints_allowed: true
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: true
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: null
                deadline: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_games`: The player has 5,000 unfinished games. Resign or delete some.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}:
    get:
      operationId: getGame
      tags: [Games]
      summary: Read a game
      description: A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null]
                  up: [6D]
                - down: [null, null, null, null, null]
                  up: [KC, QH]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null]
                waste: [4D, 2S, 9C]
                waste_fan: 3
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 2
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 5
                moves: 2
                undos: 0
                elapsed_ms: 4200
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t6
                - type: draw
                can_undo: true
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: true
                hints: 0
                hints_allowed: true
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: true
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: null
                deadline: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteGame
      tags: [Games]
      summary: Delete a game
      description: |-
        A player's unfinished game counts as resigned, and a challenge attempt is not given back.
        `when=untouched` is refused after an action or a peek, and for an attempt or a game that the organiser dealt.
      security:
      - gameToken: []
      - playerToken: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: when
        in: query
        schema:
          type: string
          enum: [untouched]
        description: Delete it only if nothing has been played. It then counts nowhere.
      responses:
        '204':
          description: Deleted.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`version_conflict`: `version` is stale, so nothing was applied. The current state is attached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/moves:
    post:
      operationId: playMoves
      tags: [Games]
      summary: Play one or more actions
      description: |-
        At the first illegal action, those before it stay applied: the 422 carries `applied`, `events` and `game`.
        Actions after one that ends the game are ignored.

        A repeat of any of the game's last 8 requests that had an `Idempotency-Key` changes nothing and gets the
        first answer, whatever its `version` says.
      security:
      - gameToken: []
      - playerToken: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MovesRequest'
            example:
              moves:
              - type: move
                card: QH
                to: t6
              - type: draw
              version: 0
      responses:
        '200':
          description: The game after the actions, and what to animate.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MovesResult'
              example:
                game:
                  id: mzxw6ytboi2dgnbv
                  seed: hello
                  variant: windows
                  tableau:
                  - down: []
                    up: [JS]
                  - down: [null]
                    up: [3C]
                  - down: [null, null]
                    up: [5H]
                  - down: [null, null, null]
                    up: [6H]
                  - down: [null, null, null]
                    up: [6D]
                  - down: [null, null, null, null, null]
                    up: [KC, QH]
                  - down: [null, null, null, null, null, null]
                    up: [KD]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null]
                  waste: [4D, 2S, 9C]
                  waste_fan: 3
                  pass: 1
                  recycles_left: null
                  foundations:
                    C: []
                    D: []
                    H: []
                    S: []
                  version: 2
                  status: playing
                  end_reason: null
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: windows
                  score: 5
                  moves: 2
                  undos: 0
                  elapsed_ms: 4200
                  legal_moves:
                  - type: move
                    card: JS
                    from: t1
                    to: t6
                  - type: draw
                  can_undo: true
                  can_finish: false
                  goal:
                    type: win
                  move_limit: null
                  scouting: allowed
                  undo_limit: null
                  moves_left: null
                  undos_left: null
                  scouted: 0
                  undo_scouts: true
                  hints: 0
                  hints_allowed: true
                  hint_limit: null
                  hints_left: null
                  hints_granted: 0
                  undos_granted: 0
                  winnable: false
                  difficulty: null
                  peek: true
                  peeked: false
                  paused: false
                  player: null
                  created_by: anonymous
                  dealt_by: creator
                  metadata: {}
                  challenge_id: null
                  deadline: null
                  created_at: '2030-01-31T12:00:00Z'
                  expires_at: '2030-03-02T12:00:00Z'
                events:
                - type: moved
                  version: 1
                  cards: [QH]
                  from: t5
                  to: t6
                  points: 0
                - type: flipped
                  version: 1
                  cards: [6D]
                  from: t5
                  to: t5
                  points: 5
                - type: drew
                  version: 2
                  cards: [4D, 2S, 9C]
                  from: stock
                  to: waste
                applied: 2
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`version_conflict`: `version` is stale, so nothing was applied. The current state is attached. `game_over`:
            Play has ended.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/GameProblem'
              examples:
                version_conflict:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: version_conflict
                    detail: Play has moved on since that version. Nothing was applied.
                    game:
                      id: mzxw6ytboi2dgnbv
                      seed: hello
                      variant: windows
                      tableau:
                      - down: []
                        up: [JS]
                      - down: [null]
                        up: [3C]
                      - down: [null, null]
                        up: [5H]
                      - down: [null, null, null]
                        up: [6H]
                      - down: [null, null, null]
                        up: [6D]
                      - down: [null, null, null, null, null]
                        up: [KC, QH]
                      - down: [null, null, null, null, null, null]
                        up: [KD]
                      stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                        null, null, null, null, null]
                      waste: [4D, 2S, 9C]
                      waste_fan: 3
                      pass: 1
                      recycles_left: null
                      foundations:
                        C: []
                        D: []
                        H: []
                        S: []
                      version: 2
                      status: playing
                      end_reason: null
                      rules:
                        draw: 3
                        passes: null
                        reshuffle: false
                        blind_draw: false
                        partial_runs: true
                        take_back: true
                        thoughtful: false
                        undo: true
                        scoring: windows
                      score: 5
                      moves: 2
                      undos: 0
                      elapsed_ms: 4200
                      legal_moves:
                      - type: move
                        card: JS
                        from: t1
                        to: t6
                      - type: draw
                      can_undo: true
                      can_finish: false
                      goal:
                        type: win
                      move_limit: null
                      scouting: allowed
                      undo_limit: null
                      moves_left: null
                      undos_left: null
                      scouted: 0
                      undo_scouts: true
                      hints: 0
                      hints_allowed: true
                      hint_limit: null
                      hints_left: null
                      hints_granted: 0
                      undos_granted: 0
                      winnable: false
                      difficulty: null
                      peek: true
                      peeked: false
                      paused: false
                      player: null
                      created_by: anonymous
                      dealt_by: creator
                      metadata: {}
                      challenge_id: null
                      deadline: null
                      created_at: '2030-01-31T12:00:00Z'
                      expires_at: '2030-03-02T12:00:00Z'
                    events: []
                    applied: 0
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `illegal_move`: The rules refuse
            an action. Those before it stay applied. `idempotency_key_reused`: The `Idempotency-Key` was used for another
            request. `game_too_long`: The limit of 5,000 actions is reached. `resign` still works.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/GameProblem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
                illegal_move:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: illegal_move
                    detail: 'The jack of spades does not go on the 3 of clubs: piles build down in alternating colours.'
                    reason: does_not_fit
                    game:
                      id: mzxw6ytboi2dgnbv
                      seed: hello
                      variant: windows
                      tableau:
                      - down: []
                        up: [JS]
                      - down: [null]
                        up: [3C]
                      - down: [null, null]
                        up: [5H]
                      - down: [null, null, null]
                        up: [6H]
                      - down: [null, null, null]
                        up: [6D]
                      - down: [null, null, null, null, null]
                        up: [KC, QH]
                      - down: [null, null, null, null, null, null]
                        up: [KD]
                      stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                        null, null, null, null, null, null, null, null]
                      waste: []
                      waste_fan: 0
                      pass: 1
                      recycles_left: null
                      foundations:
                        C: []
                        D: []
                        H: []
                        S: []
                      version: 1
                      status: playing
                      end_reason: null
                      rules:
                        draw: 3
                        passes: null
                        reshuffle: false
                        blind_draw: false
                        partial_runs: true
                        take_back: true
                        thoughtful: false
                        undo: true
                        scoring: windows
                      score: 5
                      moves: 1
                      undos: 0
                      elapsed_ms: 4200
                      legal_moves:
                      - type: move
                        card: JS
                        from: t1
                        to: t6
                      - type: draw
                      can_undo: true
                      can_finish: false
                      goal:
                        type: win
                      move_limit: null
                      scouting: allowed
                      undo_limit: null
                      moves_left: null
                      undos_left: null
                      scouted: 0
                      undo_scouts: true
                      hints: 0
                      hints_allowed: true
                      hint_limit: null
                      hints_left: null
                      hints_granted: 0
                      undos_granted: 0
                      winnable: false
                      difficulty: null
                      peek: true
                      peeked: false
                      paused: false
                      player: null
                      created_by: anonymous
                      dealt_by: creator
                      metadata: {}
                      challenge_id: null
                      deadline: null
                      created_at: '2030-01-31T12:00:00Z'
                      expires_at: '2030-03-02T12:00:00Z'
                    events:
                    - type: moved
                      version: 1
                      cards: [QH]
                      from: t5
                      to: t6
                      points: 0
                    - type: flipped
                      version: 1
                      cards: [6D]
                      from: t5
                      to: t5
                      points: 5
                    applied: 1
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/pause:
    post:
      operationId: pauseGame
      tags: [Games]
      summary: Stop the clock
      description: Paused time counts in no clock, score or best time. `version` stays as it is. Any accepted action resumes.
      security:
      - gameToken: []
      - playerToken: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null]
                  up: [6D]
                - down: [null, null, null, null, null]
                  up: [KC, QH]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null]
                waste: [4D, 2S, 9C]
                waste_fan: 3
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 2
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 5
                moves: 2
                undos: 0
                elapsed_ms: 4200
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t6
                - type: draw
                can_undo: true
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: true
                hints: 0
                hints_allowed: true
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: true
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: null
                deadline: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`: Play has ended. `cannot_pause`: The game has a deadline, so its clock cannot stop.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/resume:
    post:
      operationId: resumeGame
      tags: [Games]
      summary: Start the clock again
      security:
      - gameToken: []
      - playerToken: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null]
                  up: [6D]
                - down: [null, null, null, null, null]
                  up: [KC, QH]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null]
                waste: [4D, 2S, 9C]
                waste_fan: 3
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 2
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 5
                moves: 2
                undos: 0
                elapsed_ms: 4200
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t6
                - type: draw
                can_undo: true
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: true
                hints: 0
                hints_allowed: true
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: true
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: null
                deadline: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`: Play has ended.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/retry:
    post:
      operationId: retryGame
      tags: [Games]
      summary: Play the same deal again
      description: This works once the deal is no secret. The new game has the same rules, goal and player, and counts in
        no stats.
      security:
      - gameToken: []
      - playerToken: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      responses:
        '201':
          description: The game, with its two tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameWithTokens'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null, null]
                  up: [QH]
                - down: [null, null, null, null, null]
                  up: [KC]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null, null, null, null]
                waste: []
                waste_fan: 0
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 0
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 0
                moves: 0
                undos: 0
                elapsed_ms: 0
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t5
                - type: move
                  card: QH
                  from: t5
                  to: t6
                - type: draw
                can_undo: false
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: false
                hints: 0
                hints_allowed: true
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: true
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: null
                deadline: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`deal_still_secret`: The deal can be played again only once it is no secret. `too_many_games`: The
            player has 5,000 unfinished games. Resign or delete some.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/scores:
    get:
      operationId: getScores
      tags: [Games]
      summary: Score the play so far under every system
      description: A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: Each system's score, itemised.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scores'
              example:
                vegas:
                  points: -52
                  items:
                  - name: stake
                    count: 1
                    points: -52
                  - name: foundation_cards
                    count: 0
                    points: 0
                windows:
                  points: 5
                  items:
                  - name: waste_to_tableau
                    count: 0
                    points: 0
                  - name: to_foundation
                    count: 0
                    points: 0
                  - name: turned_up
                    count: 1
                    points: 5
                  - name: foundation_to_tableau
                    count: 0
                    points: 0
                  - name: recycles
                    count: 0
                    points: 0
                windows-timed:
                  points: 5
                  items:
                  - name: waste_to_tableau
                    count: 0
                    points: 0
                  - name: to_foundation
                    count: 0
                    points: 0
                  - name: turned_up
                    count: 1
                    points: 5
                  - name: foundation_to_tableau
                    count: 0
                    points: 0
                  - name: recycles
                    count: 0
                    points: 0
                  - name: time_penalty
                    count: 0
                    points: 0
                  - name: time_bonus
                    count: 0
                    points: 0
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/record:
    get:
      operationId: getRecord
      tags: [Games]
      summary: Read a game's record
      description: |-
        Once it holds the deal, it can be sent as it is to `/v1/replays`.

        A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The record.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameRecord'
              example:
                variant: windows
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                seed: hello
                moves:
                - type: move
                  card: QH
                  to: t6
                - type: draw
                elapsed_ms: 4200
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/events:
    get:
      operationId: listEvents
      tags: [Games]
      summary: List the events after a version
      description: A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: since
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000000000
        description: 'Leave out the events up to this version. Default: 0.'
      responses:
        '200':
          description: The events, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Events'
              example:
                events:
                - type: moved
                  version: 1
                  cards: [QH]
                  from: t5
                  to: t6
                  points: 0
                - type: flipped
                  version: 1
                  cards: [6D]
                  from: t5
                  to: t5
                  points: 5
                - type: drew
                  version: 2
                  cards: [4D, 2S, 9C]
                  from: stock
                  to: waste
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/stream:
    get:
      operationId: streamGame
      tags: [Games]
      summary: Follow a game
      description: |-
        The first message is the current state. On resuming, it carries the events that were missed, and is left out
        if there are none. A comment is sent every 15 seconds.

        A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - streamToken: []
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: since
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000000000
        description: Resume after this version. `Last-Event-ID` takes precedence.
      - name: Last-Event-ID
        in: header
        description: The last version received. EventSource sends it by itself.
        schema:
          type: string
      responses:
        '200':
          description: Server-Sent Events, until play ends.
          content:
            text/event-stream:
              schema:
                type: object
                description: One message. Its `data` is a `GameUpdate`.
                properties:
                  id:
                    type: string
                    description: The version.
                  data:
                    type: string
                    contentMediaType: application/json
                    contentSchema:
                      $ref: '#/components/schemas/GameUpdate'
              example:
                id: '2'
                data: '{"game":{"id":"mzxw6ytboi2dgnbv","seed":"hello","variant":"windows","tableau":[{"down":[],"up":["JS"]},{"down":[null],"up":["3C"]},{"down":[null,null],"up":["5H"]},{"down":[null,null,null],"up":["6H"]},{"down":[null,null,null],"up":["6D"]},{"down":[null,null,null,null,null],"up":["KC","QH"]},{"down":[null,null,null,null,null,null],"up":["KD"]}],"stock":[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],"waste":["4D","2S","9C"],"waste_fan":3,"pass":1,"recycles_left":null,"foundations":{"C":[],"D":[],"H":[],"S":[]},"version":2,"status":"playing","end_reason":null,"rules":{"draw":3,"passes":null,"reshuffle":false,"blind_draw":false,"partial_runs":true,"take_back":true,"thoughtful":false,"undo":true,"scoring":"windows"},"score":5,"moves":2,"undos":0,"elapsed_ms":4200,"legal_moves":[{"type":"move","card":"JS","from":"t1","to":"t6"},{"type":"draw"}],"can_undo":true,"can_finish":false,"goal":{"type":"win"},"move_limit":null,"scouting":"allowed","undo_limit":null,"moves_left":null,"undos_left":null,"scouted":0,"undo_scouts":true,"hints":0,"hints_allowed":true,"hint_limit":null,"hints_left":null,"hints_granted":0,"undos_granted":0,"winnable":false,"difficulty":null,"peek":true,"peeked":false,"paused":false,"player":null,"created_by":"anonymous","dealt_by":"creator","metadata":{},"challenge_id":null,"deadline":null,"created_at":"2030-01-31T12:00:00Z","expires_at":"2030-03-02T12:00:00Z"},"events":[{"type":"moved","version":1,"cards":["QH"],"from":"t5","to":"t6","points":0},{"type":"flipped","version":1,"cards":["6D"],"from":"t5","to":"t5","points":5},{"type":"drew","version":2,"cards":["4D","2S","9C"],"from":"stock","to":"waste"}]}'
        '204':
          description: Play has ended, and the reader has seen all of it. EventSource then stops.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/replays:
    post:
      operationId: replayRecord
      tags: [Games]
      summary: Check a record by replaying it
      description: Nothing is stored. No move is refused because the game was dead.
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
            example:
              variant: windows
              seed: hello
              moves:
              - type: move
                card: QH
                to: t6
              - type: draw
      responses:
        '200':
          description: The game where the record ends.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayResult'
              example:
                game:
                  seed: hello
                  variant: windows
                  tableau:
                  - down: []
                    up: [JS]
                  - down: [null]
                    up: [3C]
                  - down: [null, null]
                    up: [5H]
                  - down: [null, null, null]
                    up: [6H]
                  - down: [null, null, null]
                    up: [6D]
                  - down: [null, null, null, null, null]
                    up: [KC, QH]
                  - down: [null, null, null, null, null, null]
                    up: [KD]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null]
                  waste: [4D, 2S, 9C]
                  waste_fan: 3
                  pass: 1
                  recycles_left: null
                  foundations:
                    C: []
                    D: []
                    H: []
                    S: []
                  version: 2
                  status: playing
                  end_reason: null
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: windows
                  score: 5
                  moves: 2
                  undos: 0
                  elapsed_ms: 0
                  legal_moves:
                  - type: move
                    card: JS
                    from: t1
                    to: t6
                  - type: draw
                  can_undo: true
                  can_finish: false
                  goal:
                    type: win
                  move_limit: null
                  scouting: allowed
                  undo_limit: null
                  moves_left: null
                  undos_left: null
                  scouted: 0
                  undo_scouts: true
                  hints: 0
                events:
                - type: moved
                  version: 1
                  cards: [QH]
                  from: t5
                  to: t6
                  points: 0
                - type: flipped
                  version: 1
                  cards: [6D]
                  from: t5
                  to: t5
                  points: 5
                - type: drew
                  version: 2
                  cards: [4D, 2S, 9C]
                  from: stock
                  to: waste
                applied: 2
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `illegal_move`: The rules refuse
            an action. Those before it stay applied.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ReplayedGameProblem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/deals:
    post:
      operationId: createDeals
      tags: [Games]
      summary: Take deals along, to play offline
      description: Nothing is stored, and no game is ever dealt by the server on these seeds. Each counts as one against `games`.
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealPackRequest'
            example:
              variant: turn-one
              winnable: true
              count: 1
      responses:
        '200':
          description: The deals.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DealPack'
              example:
                deals:
                - seed: hello
                  deck: [JS, QC, KS, JC, 5D, 7D, 5C, 3C, AD, 9D, 4C, 7S, QS, 5H, 8S, 7C, 3H, AH, 6H, 6D, AC, 9H, QH, 4S, QD,
                    KC, TC, KD, 4D, 2S, 9C, TS, TD, 6S, JH, 3D, KH, JD, 3S, 8D, 8H, TH, 6C, 9S, 8C, 5S, 7H, AS, 2D, 4H, 2C,
                    2H]
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/hints:
    post:
      operationId: getHint
      tags: [Solver]
      summary: Ask for a hint
      description: |-
        By default the hint uses only what the player has seen. It counts in `hints`, and leaves `version` as it is.

        A repeat of any of the last 8 requests that had an `Idempotency-Key` is not counted again. It is a repeat only
        with the same `peek`, and while the game is at the same `version`.
      security:
      - gameToken: []
      - playerToken: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintRequest'
            example:
              peek: false
      responses:
        '200':
          description: The hint.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              example:
                move:
                  type: move
                  card: QH
                  from: t5
                  to: t6
                version: 0
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`: Play has ended. `no_hints_left`: The game''s `hint_limit` is used up.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/solutions:
    post:
      operationId: solveRecord
      tags: [Solver]
      summary: Solve a deal, a position, or the position where a record ends
      description: The search sees every card. A record that ends in a lost game is `unwinnable`.
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolutionRequest'
            example:
              variant: classic
              seed: bench-7
              budget_ms: 1000
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              example:
                verdict: unwinnable
                moves: []
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `illegal_move`: The rules refuse
            an action. Those before it stay applied.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ReplayedGameProblem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/grades:
    post:
      operationId: gradeDeal
      tags: [Solver]
      summary: Say whether a deal can be won, and how hard it is
      description: It is graded just as the deals are that the service chooses for a `difficulty`.
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GradeRequest'
            example:
              variant: classic
              seed: bench-7
      responses:
        '200':
          description: The grade.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grade'
              example:
                verdict: unwinnable
                difficulty: null
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/review:
    post:
      operationId: reviewGame
      tags: [Reviews]
      summary: Review a game
      description: |-
        This works once the game has ended and its deal is no secret, and for the organiser at any time. It is charged as
        solver time. An ended game keeps its review, so asking again is free and gives the same answer.

        A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                measure: win
                steps:
                - version: 0
                  chance: 0.58
                - version: 1
                  chance: 0.55
                - version: 2
                  chance: 0.61
                mistakes:
                - version: 1
                  move:
                    type: move
                    card: QH
                    to: t6
                  better:
                    type: draw
                  reason: sees_stock
                  loss: 0.06
                  grade: inaccuracy
                accuracy: 94.0
                luck: 0.09
                winnable: true
                lost_at: null
                unlucky: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`deal_still_secret`: The deal can be played again only once it is no secret.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/reviews:
    post:
      operationId: reviewRecord
      tags: [Reviews]
      summary: Review a record
      description: The game need not have ended. It is charged as solver time, and nothing is stored.
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
            example:
              variant: windows
              seed: hello
              moves:
              - type: move
                card: QH
                to: t6
              - type: draw
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                measure: win
                steps:
                - version: 0
                  chance: 0.58
                - version: 1
                  chance: 0.55
                - version: 2
                  chance: 0.61
                mistakes:
                - version: 1
                  move:
                    type: move
                    card: QH
                    to: t6
                  better:
                    type: draw
                  reason: sees_stock
                  loss: 0.06
                  grade: inaccuracy
                accuracy: 94.0
                luck: 0.09
                winnable: true
                lost_at: null
                unlucky: false
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `illegal_move`: The rules refuse
            an action. Those before it stay applied.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ReplayedGameProblem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players:
    post:
      operationId: createGuest
      tags: [Players]
      summary: Create a guest
      description: A site with its own log-in sends that JWT instead, and needs no call.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Naming'
            example:
              name: Player 1
      responses:
        '201':
          description: The guest.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewGuest'
              example:
                id: mzxw6ytboi2dgnbv
                name: Player 1
                token: guest_mzxw6ytboi2dgnbv_EXAMPLEexampleEXAMPL
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: findPlayers
      tags: [Players]
      summary: Find players
      description: |-
        A `subject` has one player for each issuer that has signed it in. With no parameter, all are listed by name.

        A member needs one of the roles `owner`, `moderator`, `backend`.
      security:
      - adminKey: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      - name: subject
        in: query
        schema:
          type: string
        description: The `sub` of their token.
      - name: name
        in: query
        schema:
          type: string
          maxLength: 200
        description: How any word of their name begins, whatever its case and accents.
      responses:
        '200':
          description: A page of the players.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Players'
              example:
                players:
                - id: mzxw6ytboi2dgnbv
                  name: Player 1
                  guest: false
                  banned: false
                  name_locked: false
                  subject: user-1
                  issuer: null
                  merged_into: null
                  created_at: '2030-01-31T12:00:00Z'
                  expires_at: '2031-01-31T12:00:00Z'
                  stats:
                    played: 1
                    won: 1
                    best_time_ms: 201400
                    vegas_balance: 0
                    offline:
                      played: 0
                      won: 0
                    matches:
                      played: 0
                      won: 0
                    variants:
                      turn-one:
                        played: 1
                        won: 1
                        best_time_ms: 201400
                        fewest_moves: 131
                        best_score: null
                        current_streak: 1
                        longest_streak: 1
                    ladders: {}
                    series:
                      daily:
                        played: 1
                        won: 1
                        best_time_ms: 201400
                        current_streak: 1
                        longest_streak: 1
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me:
    get:
      operationId: getMe
      tags: [Players]
      summary: Read your profile and stats
      security:
      - playerToken: []
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: mzxw6ytboi2dgnbv
                name: Player 1
                guest: false
                banned: false
                name_locked: false
                subject: user-1
                issuer: null
                merged_into: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2031-01-31T12:00:00Z'
                stats:
                  played: 1
                  won: 1
                  best_time_ms: 201400
                  vegas_balance: 0
                  offline:
                    played: 0
                    won: 0
                  matches:
                    played: 0
                    won: 0
                  variants:
                    turn-one:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      fewest_moves: 131
                      best_score: null
                      current_streak: 1
                      longest_streak: 1
                  ladders: {}
                  series:
                    daily:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      current_streak: 1
                      longest_streak: 1
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: renameMe
      tags: [Players]
      summary: Change your name
      description: It holds whatever name your token brings. It is refused while you have `name_locked`.
      security:
      - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Naming'
            example:
              name: Player 1
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: mzxw6ytboi2dgnbv
                name: Player 1
                guest: false
                banned: false
                name_locked: false
                subject: user-1
                issuer: null
                merged_into: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2031-01-31T12:00:00Z'
                stats:
                  played: 1
                  won: 1
                  best_time_ms: 201400
                  vegas_balance: 0
                  offline:
                    played: 0
                    won: 0
                  matches:
                    played: 0
                    won: 0
                  variants:
                    turn-one:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      fewest_moves: 131
                      best_score: null
                      current_streak: 1
                      longest_streak: 1
                  ladders: {}
                  series:
                    daily:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      current_streak: 1
                      longest_streak: 1
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: eraseMe
      tags: [Players]
      summary: Erase your profile, games, stats and leaderboard entries
      description: For a signed-in player, a ban stays, and so does the number of attempts used at each challenge, under a
        hash.
      security:
      - playerToken: []
      responses:
        '204':
          description: Erased.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me/games:
    get:
      operationId: listMyGames
      tags: [Players]
      summary: List your games, to resume one
      security:
      - playerToken: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      - name: status
        in: query
        schema:
          type: string
          enum: [open, ended]
        description: '`open` is `playing` or `stuck`. Default: all.'
      responses:
        '200':
          description: A page of the games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerGames'
              example:
                games:
                - id: mzxw6ytboi2dgnbv
                  seed: hello
                  variant: windows
                  tableau:
                  - down: []
                    up: [JS]
                  - down: [null]
                    up: [3C]
                  - down: [null, null]
                    up: [5H]
                  - down: [null, null, null]
                    up: [6H]
                  - down: [null, null, null]
                    up: [6D]
                  - down: [null, null, null, null, null]
                    up: [KC, QH]
                  - down: [null, null, null, null, null, null]
                    up: [KD]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null]
                  waste: [4D, 2S, 9C]
                  waste_fan: 3
                  pass: 1
                  recycles_left: null
                  foundations:
                    C: []
                    D: []
                    H: []
                    S: []
                  version: 2
                  status: playing
                  end_reason: null
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: windows
                  score: 5
                  moves: 2
                  undos: 0
                  elapsed_ms: 4200
                  legal_moves:
                  - type: move
                    card: JS
                    from: t1
                    to: t6
                  - type: draw
                  can_undo: true
                  can_finish: false
                  goal:
                    type: win
                  move_limit: null
                  scouting: allowed
                  undo_limit: null
                  moves_left: null
                  undos_left: null
                  scouted: 0
                  undo_scouts: true
                  hints: 0
                  hints_allowed: true
                  hint_limit: null
                  hints_left: null
                  hints_granted: 0
                  undos_granted: 0
                  winnable: false
                  difficulty: null
                  peek: true
                  peeked: false
                  paused: false
                  player: null
                  created_by: anonymous
                  dealt_by: creator
                  metadata: {}
                  challenge_id: null
                  deadline: null
                  created_at: '2030-01-31T12:00:00Z'
                  expires_at: '2030-03-02T12:00:00Z'
                  token: play_EXAMPLEexampleEXAMPL
                  watch_token: watch_EXAMPLEexampleEXAMPL
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me/export:
    get:
      operationId: exportMe
      tags: [Players]
      summary: Export everything that is kept about you
      security:
      - playerToken: []
      responses:
        '200':
          description: Everything.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
              example:
                player:
                  id: mzxw6ytboi2dgnbv
                  name: Player 1
                  guest: false
                  banned: false
                  name_locked: false
                  subject: user-1
                  issuer: null
                  merged_into: null
                  created_at: '2030-01-31T12:00:00Z'
                  expires_at: '2031-01-31T12:00:00Z'
                  stats:
                    played: 1
                    won: 1
                    best_time_ms: 201400
                    vegas_balance: 0
                    offline:
                      played: 0
                      won: 0
                    matches:
                      played: 0
                      won: 0
                    variants:
                      turn-one:
                        played: 1
                        won: 1
                        best_time_ms: 201400
                        fewest_moves: 131
                        best_score: null
                        current_streak: 1
                        longest_streak: 1
                    ladders: {}
                    series:
                      daily:
                        played: 1
                        won: 1
                        best_time_ms: 201400
                        current_streak: 1
                        longest_streak: 1
                games:
                - id: mzxw6ytboi2dgnbv
                  status: playing
                  created_at: '2030-01-31T12:00:00Z'
                  metadata: {}
                  variant: windows
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: windows
                  seed: hello
                  moves:
                  - type: move
                    card: QH
                    to: t6
                  - type: draw
                  elapsed_ms: 4200
                entries: []
                standings: []
                groups: []
                matches: []
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me/merge:
    post:
      operationId: mergeGuest
      tags: [Players]
      summary: Bring a guest's results to your signed-in account
      description: |-
        Games, stats, streaks and leaderboard entries come along. Where both entered a challenge, only the earliest
        attempts within its limit stand. A board whose deal is public does not change. It is safe to repeat.
        The guest's name comes too, unless you have chosen one or have `name_locked`.
      security:
      - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
            example:
              guest_token: guest_mzxw6ytboi2dgnbv_EXAMPLEexampleEXAMPL
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: mzxw6ytboi2dgnbv
                name: Player 1
                guest: false
                banned: false
                name_locked: false
                subject: user-1
                issuer: null
                merged_into: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2031-01-31T12:00:00Z'
                stats:
                  played: 1
                  won: 1
                  best_time_ms: 201400
                  vegas_balance: 0
                  offline:
                    played: 0
                    won: 0
                  matches:
                    played: 0
                    won: 0
                  variants:
                    turn-one:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      fewest_moves: 131
                      best_score: null
                      current_streak: 1
                      longest_streak: 1
                  ladders: {}
                  series:
                    daily:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      current_streak: 1
                      longest_streak: 1
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/{player_id}:
    get:
      operationId: getPlayer
      tags: [Players]
      summary: Read a player's profile and stats
      description: A member needs one of the roles `owner`, `moderator`, `backend`.
      security:
      - adminKey: []
      parameters:
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: mzxw6ytboi2dgnbv
                name: Player 1
                guest: false
                banned: false
                name_locked: false
                subject: user-1
                issuer: null
                merged_into: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2031-01-31T12:00:00Z'
                stats:
                  played: 1
                  won: 1
                  best_time_ms: 201400
                  vegas_balance: 0
                  offline:
                    played: 0
                    won: 0
                  matches:
                    played: 0
                    won: 0
                  variants:
                    turn-one:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      fewest_moves: 131
                      best_score: null
                      current_streak: 1
                      longest_streak: 1
                  ladders: {}
                  series:
                    daily:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      current_streak: 1
                      longest_streak: 1
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: moderatePlayer
      tags: [Players]
      summary: Rename, ban or reinstate a player
      description: A member needs one of the roles `owner`, `moderator`.
      security:
      - adminKey: []
      parameters:
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Moderation'
            example:
              banned: true
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: mzxw6ytboi2dgnbv
                name: Player 1
                guest: false
                banned: false
                name_locked: false
                subject: user-1
                issuer: null
                merged_into: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2031-01-31T12:00:00Z'
                stats:
                  played: 1
                  won: 1
                  best_time_ms: 201400
                  vegas_balance: 0
                  offline:
                    played: 0
                    won: 0
                  matches:
                    played: 0
                    won: 0
                  variants:
                    turn-one:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      fewest_moves: 131
                      best_score: null
                      current_streak: 1
                      longest_streak: 1
                  ladders: {}
                  series:
                    daily:
                      played: 1
                      won: 1
                      best_time_ms: 201400
                      current_streak: 1
                      longest_streak: 1
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: erasePlayer
      tags: [Players]
      summary: Erase a player or a guest
      description: |-
        It is the same as if they had asked. It also works once their profile has expired.

        A member needs one of the roles `owner`, `backend`.
      security:
      - adminKey: []
      parameters:
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '204':
          description: Erased.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/{player_id}/export:
    get:
      operationId: exportPlayer
      tags: [Players]
      summary: Export everything that is kept about a player
      description: A member needs one of the roles `owner`, `backend`.
      security:
      - adminKey: []
      parameters:
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: Everything.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
              example:
                player:
                  id: mzxw6ytboi2dgnbv
                  name: Player 1
                  guest: false
                  banned: false
                  name_locked: false
                  subject: user-1
                  issuer: null
                  merged_into: null
                  created_at: '2030-01-31T12:00:00Z'
                  expires_at: '2031-01-31T12:00:00Z'
                  stats:
                    played: 1
                    won: 1
                    best_time_ms: 201400
                    vegas_balance: 0
                    offline:
                      played: 0
                      won: 0
                    matches:
                      played: 0
                      won: 0
                    variants:
                      turn-one:
                        played: 1
                        won: 1
                        best_time_ms: 201400
                        fewest_moves: 131
                        best_score: null
                        current_streak: 1
                        longest_streak: 1
                    ladders: {}
                    series:
                      daily:
                        played: 1
                        won: 1
                        best_time_ms: 201400
                        current_streak: 1
                        longest_streak: 1
                games:
                - id: mzxw6ytboi2dgnbv
                  status: playing
                  created_at: '2030-01-31T12:00:00Z'
                  metadata: {}
                  variant: windows
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: windows
                  seed: hello
                  moves:
                  - type: move
                    card: QH
                    to: t6
                  - type: draw
                  elapsed_ms: 4200
                entries: []
                standings: []
                groups: []
                matches: []
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/erasures:
    get:
      operationId: listErasures
      tags: [Players]
      summary: List every site's erasures
      description: |-
        Those of the last 400 days. Keep them outside the store, to make them again after restoring a backup.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erasures'
              example:
                erasures: [erased_mzxw6ytboi2dgnbv_1896091204200]
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: eraseAgain
      tags: [Players]
      summary: Make erasures again, after a restore
      description: |-
        It goes through every site's players, and is safe to repeat. A player who came back after their erasure is spared.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ErasuresToRepeat'
            example:
              erasures: [erased_mzxw6ytboi2dgnbv_1896091204200]
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErasedAgain'
              example:
                erased: 1
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me/series/{name}/days:
    get:
      operationId: listMyDays
      tags: [Players]
      summary: Read your calendar in a series
      security:
      - playerToken: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: month
        in: query
        schema:
          type: string
          pattern: ^([1-9][0-9]{3})-(0[1-9]|1[0-2])$
        description: 'As YYYY-MM. Default: the series'' present month.'
      responses:
        '200':
          description: The month.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyDays'
              example:
                days:
                - date: '2030-01-31'
                  result: won
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me/stats:
    delete:
      operationId: resetMyStats
      tags: [Players]
      summary: Start your solo figures afresh
      description: |-
        `played`, `won`, `best_time_ms`, `vegas_balance`, `variants` and `offline` start again. Your series, matches and
        places on boards stay.
      security:
      - playerToken: []
      responses:
        '204':
          description: Reset.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me/offline-games:
    post:
      operationId: addOfflineGame
      tags: [Players]
      summary: Hand in a game that was played offline
      description: |-
        The record is replayed, and counts in `stats.offline` and nowhere else, since the player could see the deal.
        Only a player's first game on a deal counts, so it is safe to send again at any time, with a key or without.
      security:
      - playerToken: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
            example:
              variant: windows
              seed: hello
              moves:
              - type: move
                card: QH
                to: t6
              - type: draw
      responses:
        '201':
          description: The record was legal.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OfflineGame'
              example:
                counted: true
                won: false
                offline:
                  played: 1
                  won: 0
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `illegal_move`: The rules refuse
            an action. Those before it stay applied.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ReplayedGameProblem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges:
    post:
      operationId: createChallenge
      tags: [Challenges]
      summary: Create a challenge
      description: |-
        Anyone who has its id can enter. Its deal stays out of every reply until `public_at`, even if you chose it.

        A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - playerToken: []
      - adminKey: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallenge'
            example:
              variant: turn-one
              winnable: true
              attempts: 3
      responses:
        '201':
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                tournament: null
                tournament_title: null
                round: null
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: listChallenges
      tags: [Challenges]
      summary: List the challenges
      description: |-
        It has the days of series, the rounds of tournaments, and those that players made. The latest to open comes first.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - adminKey: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      - name: series
        in: query
        schema:
          type: string
        description: Only its days.
      - name: ladder
        in: query
        schema:
          type: string
        description: Only its races.
      - name: status
        in: query
        schema:
          type: string
          enum: [scheduled, open, closed, waiting]
        description: 'Default: any.'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePage'
              example:
                challenges:
                - id: daily-2030-01-31
                  series: daily
                  date: '2030-01-31'
                  tournament: null
                  tournament_title: null
                  round: null
                  ladder: null
                  seats: null
                  start: anytime
                  rematch_id: null
                  status: open
                  voided: false
                  title: null
                  variant: turn-one
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                  winnable: true
                  difficulty: null
                  goal:
                    type: win
                  move_limit: null
                  scouting: ranked_lower
                  undo_limit: null
                  rank_by: time
                  attempts: 1
                  time_limit_seconds: 3600
                  hints: false
                  guests: true
                  rank_suspect: false
                  hint_limit: null
                  peek: true
                  par: 104
                  seed: null
                  dealt_by: server
                  opens_at: '2030-01-31T00:00:00Z'
                  closes_at: '2030-02-01T00:00:00Z'
                  public_at: '2030-02-01T01:00:00Z'
                  expires_at: '2030-05-02T00:00:00Z'
                  entrants: 2
                  winners: 1
                  win_rate: 0.5
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me/challenges:
    get:
      operationId: listMyChallenges
      tags: [Challenges]
      summary: List the challenges that you made or entered, with your results
      security:
      - playerToken: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyChallenges'
              example:
                challenges:
                - id: daily-2030-01-31
                  series: daily
                  date: '2030-01-31'
                  tournament: null
                  tournament_title: null
                  round: null
                  ladder: null
                  seats: null
                  start: anytime
                  rematch_id: null
                  status: open
                  voided: false
                  title: null
                  variant: turn-one
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                  winnable: true
                  difficulty: null
                  goal:
                    type: win
                  move_limit: null
                  scouting: ranked_lower
                  undo_limit: null
                  rank_by: time
                  attempts: 1
                  time_limit_seconds: 3600
                  hints: false
                  guests: true
                  rank_suspect: false
                  hint_limit: null
                  peek: true
                  par: 104
                  seed: null
                  dealt_by: server
                  opens_at: '2030-01-31T00:00:00Z'
                  closes_at: '2030-02-01T00:00:00Z'
                  public_at: '2030-02-01T01:00:00Z'
                  expires_at: '2030-05-02T00:00:00Z'
                  entrants: 2
                  winners: 1
                  win_rate: 0.5
                  attempts_left: 0
                  created: false
                  me:
                    rank: 1
                    player:
                      id: mzxw6ytboi2dgnbv
                      name: Player 1
                    won: true
                    cards: 52
                    score: null
                    moves: 131
                    elapsed_ms: 201400
                    suspect: false
                    undos: 0
                    scouted: 0
                    hints: 0
                    hints_granted: 0
                    undos_granted: 0
                    finished_at: '2030-01-31T12:00:04.200Z'
                    percentile: 100.0
                    share: 'Klondike daily 2030-01-31: won in 3:21, 131 moves, #1 of 1'
                    disqualified: false
                    reason: null
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}:
    get:
      operationId: getChallenge
      tags: [Challenges]
      summary: Read a challenge
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      responses:
        '200':
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                tournament: null
                tournament_title: null
                round: null
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: voidChallenge
      tags: [Challenges]
      summary: Void a challenge
      description: |-
        The organiser may, and so may the player who created it. It then admits nobody, counts in no standings, and
        neither adds to a streak nor breaks one. Its board can still be read. This cannot be undone.

        A series' day can be voided by its id, such as `daily-2030-01-31`, even if it is to come, was never opened or has
        expired.

        A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      responses:
        '204':
          description: Voided.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/games:
    post:
      operationId: enterChallenge
      tags: [Challenges]
      summary: Begin or resume an attempt, or practise
      description: |-
        An attempt counts as it stands when it ends, even if it is resigned, deleted or runs out of time. One begun
        before `closes_at` has its full time.
      security:
      - playerToken: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryRequest'
            example:
              practice: false
      responses:
        '200':
          description: The attempt that is under way.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameWithTokens'
              example:
                id: mzxw6ytboi2dgnbv
                seed: null
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null, null]
                  up: [QH]
                - down: [null, null, null, null, null]
                  up: [KC]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null, null, null, null]
                waste: []
                waste_fan: 0
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 0
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 0
                moves: 0
                undos: 0
                elapsed_ms: 0
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t5
                - type: move
                  card: QH
                  from: t5
                  to: t6
                - type: draw
                can_undo: false
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: false
                hints: 0
                hints_allowed: false
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: false
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: daily-2030-01-31
                deadline: '2030-01-31T13:00:00Z'
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
        '201':
          description: A new game. Its clock is running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameWithTokens'
              example:
                id: mzxw6ytboi2dgnbv
                seed: null
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null, null]
                  up: [QH]
                - down: [null, null, null, null, null]
                  up: [KC]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null, null, null, null]
                waste: []
                waste_fan: 0
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 0
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 0
                moves: 0
                undos: 0
                elapsed_ms: 0
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t5
                - type: move
                  card: QH
                  from: t5
                  to: t6
                - type: draw
                can_undo: false
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: false
                hints: 0
                hints_allowed: false
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: false
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: daily-2030-01-31
                deadline: '2030-01-31T13:00:00Z'
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`no_attempts_left`: The player has used every attempt. `challenge_not_open`: The challenge has not
            opened, has closed, or its deal is not yet public. `challenge_full`: Every seat in the race is taken. `too_many_games`:
            The player has 5,000 unfinished games. Resign or delete some.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/leaderboard:
    get:
      operationId: getLeaderboard
      tags: [Challenges]
      summary: Read the leaderboard
      description: |-
        Ties go to the shorter time, then to the earlier finish. The organiser's file is the whole board as it stood at one
        moment. Any other file is a page: `X-Total-Count` has the number of rows in all, and `Link` the next page.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: format
        in: query
        schema:
          type: string
          enum: [json]
          x-precisely:
            type: string
            enum: [json, csv, xlsx]
        description: '`csv` and `xlsx` work too. A generated client calls `getLeaderboardCsv` or `…Xlsx`.'
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: A page of the ranking.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              example:
                total: 1
                pending: 0
                final: false
                entries:
                - rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  won: true
                  cards: 52
                  score: null
                  moves: 131
                  elapsed_ms: 201400
                  suspect: false
                  undos: 0
                  scouted: 0
                  hints: 0
                  hints_granted: 0
                  undos_granted: 0
                  finished_at: '2030-01-31T12:00:04.200Z'
                has_more: false
                me:
                  rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  won: true
                  cards: 52
                  score: null
                  moves: 131
                  elapsed_ms: 201400
                  suspect: false
                  undos: 0
                  scouted: 0
                  hints: 0
                  hints_granted: 0
                  undos_granted: 0
                  finished_at: '2030-01-31T12:00:04.200Z'
                  percentile: 100.0
                  share: 'Klondike daily 2030-01-31: won in 3:21, 131 moves, #1 of 1'
                  disqualified: false
                  reason: null
            text/csv:
              schema:
                type: string
              example: |
                rank,player_id,name,won,cards,score,moves,elapsed_ms,suspect
                1,mzxw6ytboi2dgnbv,Player 1,true,52,,131,201400,false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/leaderboard.csv:
    get:
      operationId: getLeaderboardCsv
      tags: [Challenges]
      summary: Read the leaderboard, as CSV
      description: |-
        Ties go to the shorter time, then to the earlier finish. The organiser's file is the whole board as it stood at one
        moment. Any other file is a page: `X-Total-Count` has the number of rows in all, and `Link` the next page.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: The CSV.
          content:
            text/csv:
              schema:
                type: string
              example: |
                rank,player_id,name,won,cards,score,moves,elapsed_ms,suspect
                1,mzxw6ytboi2dgnbv,Player 1,true,52,,131,201400,false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/leaderboard.xlsx:
    get:
      operationId: getLeaderboardXlsx
      tags: [Challenges]
      summary: Read the leaderboard, as a workbook
      description: |-
        Ties go to the shorter time, then to the earlier finish. The organiser's file is the whole board as it stood at one
        moment. Any other file is a page: `X-Total-Count` has the number of rows in all, and `Link` the next page.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: The workbook.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/entries:
    get:
      operationId: listEntries
      tags: [Challenges]
      summary: List the entries, ranked or not, with their signals
      description: |-
        An entry is a player's best attempt that has ended.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 50.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      - name: show
        in: query
        schema:
          type: string
          enum: [all, ranked, unranked, flagged]
        description: '`flagged` is wins that are suspect or have a signal. Default: `all`.'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewedEntries'
              example:
                total: 1
                entries:
                - rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  won: true
                  cards: 52
                  score: null
                  moves: 131
                  elapsed_ms: 201400
                  suspect: false
                  undos: 0
                  scouted: 0
                  hints: 0
                  hints_granted: 0
                  undos_granted: 0
                  finished_at: '2030-01-31T12:00:04.200Z'
                  subject: '4711'
                  attempts_used: 1
                  banned: false
                  disqualified: false
                  reason: null
                  signals: []
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/entries/{player_id}:
    get:
      operationId: getEntry
      tags: [Challenges]
      summary: Read an entry, with its signals
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewedEntry'
              example:
                rank: 1
                player:
                  id: mzxw6ytboi2dgnbv
                  name: Player 1
                won: true
                cards: 52
                score: null
                moves: 131
                elapsed_ms: 201400
                suspect: false
                undos: 0
                scouted: 0
                hints: 0
                hints_granted: 0
                undos_granted: 0
                finished_at: '2030-01-31T12:00:04.200Z'
                subject: '4711'
                attempts_used: 1
                banned: false
                disqualified: false
                reason: null
                signals: []
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: ruleOnEntry
      tags: [Challenges]
      summary: Disqualify or reinstate an entry
      description: |-
        Disqualifying covers all of the player's attempts at this challenge, later ones too.

        A member needs one of the roles `owner`, `editor`, `moderator`.
      security:
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ruling'
            example:
              disqualified: true
              reason: Played by a program.
      responses:
        '204':
          description: Done.
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/entries/{player_id}/record:
    get:
      operationId: getEntryRecord
      tags: [Challenges]
      summary: Read the record of a player's best attempt
      description: |-
        Anyone may from `public_at`, and an owner or an editor at any time. Send it to `/v1/replays` to check it. In a
        race that is not on a ladder, a racer who is done gets it sooner, without the deal.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The record.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRecord'
              example:
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                scouting: ranked_lower
                seed: hello
                moves:
                - type: draw
                elapsed_ms: 3600000
                time_up: true
                player:
                  id: mzxw6ytboi2dgnbv
                  name: Player 1
                times:
                - at: '2030-01-31T11:00:06.300Z'
                  elapsed_ms: 2100
                  actions: 1
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`challenge_not_open`: The challenge has not opened, has closed, or its deal is not yet public.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/{player_id}/entries:
    get:
      operationId: listPlayerEntries
      tags: [Entries]
      summary: List a player's entries
      description: |-
        There is one for each challenge that has not expired, and in which an attempt of theirs has ended.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - adminKey: []
      parameters:
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerEntryPage'
              example:
                entries:
                - rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  won: true
                  cards: 52
                  score: null
                  moves: 131
                  elapsed_ms: 201400
                  suspect: false
                  undos: 0
                  scouted: 0
                  hints: 0
                  hints_granted: 0
                  undos_granted: 0
                  finished_at: '2030-01-31T12:00:04.200Z'
                  subject: '4711'
                  attempts_used: 1
                  banned: false
                  disqualified: false
                  reason: null
                  signals: []
                  challenge:
                    id: daily-2030-01-31
                    series: daily
                    date: '2030-01-31'
                    tournament: null
                    tournament_title: null
                    round: null
                    ladder: null
                    seats: null
                    start: anytime
                    rematch_id: null
                    status: open
                    voided: false
                    title: null
                    variant: turn-one
                    rules:
                      draw: 1
                      passes: null
                      reshuffle: false
                      blind_draw: false
                      partial_runs: true
                      take_back: true
                      thoughtful: false
                      undo: true
                      scoring: none
                    winnable: true
                    difficulty: null
                    goal:
                      type: win
                    move_limit: null
                    scouting: ranked_lower
                    undo_limit: null
                    rank_by: time
                    attempts: 1
                    time_limit_seconds: 3600
                    hints: false
                    guests: true
                    rank_suspect: false
                    hint_limit: null
                    peek: true
                    par: 104
                    seed: null
                    dealt_by: server
                    opens_at: '2030-01-31T00:00:00Z'
                    closes_at: '2030-02-01T00:00:00Z'
                    public_at: '2030-02-01T01:00:00Z'
                    expires_at: '2030-05-02T00:00:00Z'
                    entrants: 2
                    winners: 1
                    win_rate: 0.5
                exclusions: []
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: ruleOnPlayerEntries
      tags: [Entries]
      summary: Disqualify or reinstate many of a player's entries
      description: |-
        It covers every challenge that they have entered, or those of one tournament or series. Naming one also keeps them
        out of its later rounds or days, until they are reinstated in it or in everything. An entry that is already as asked
        keeps its reason, so the request can be repeated.

        A member needs one of the roles `owner`, `editor`, `moderator`.
      security:
      - adminKey: []
      parameters:
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WideRuling'
            example:
              disqualified: true
              reason: Played by a program.
      responses:
        '204':
          description: Done.
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series:
    get:
      operationId: listSeries
      tags: [Series]
      summary: List the series
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - adminKey: []
      responses:
        '200':
          description: Every series, retired ones too.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesList'
              example:
                series:
                - name: daily
                  timezone: UTC
                  opens_time: 00:00
                  retired: false
                  title: null
                  variant: turn-one
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                  winnable: true
                  difficulty: null
                  goal:
                    type: win
                  move_limit: null
                  scouting: ranked_lower
                  undo_limit: null
                  rank_by: time
                  attempts: 1
                  time_limit_seconds: 3600
                  hints: false
                  guests: true
                  rank_suspect: false
                  hint_limit: null
                  peek: true
                  weekdays: {}
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}:
    get:
      operationId: getSeries
      tags: [Series]
      summary: Read a series
      security: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      responses:
        '200':
          description: The series.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              example:
                name: daily
                timezone: UTC
                opens_time: 00:00
                retired: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                weekdays: {}
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: putSeries
      tags: [Series]
      summary: Create, replace or revive a series
      description: |-
        What is left out takes its default. Only days not yet opened change: a day opens when it is first asked for.
        In a winnable series, a goal or a move limit for which no deal can be found is refused.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesRequest'
            example:
              variant: turn-one
              timezone: Europe/Paris
              difficulty: medium
      responses:
        '200':
          description: The series.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              example:
                name: daily
                timezone: UTC
                opens_time: 00:00
                retired: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                weekdays: {}
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: retireSeries
      tags: [Series]
      summary: Retire a series
      description: |-
        It opens no more days. A day that is open runs to its end, and past days stay until they expire.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      responses:
        '204':
          description: Retired.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/today:
    get:
      operationId: getToday
      tags: [Series]
      summary: Read today's challenge
      description: |-
        Its id is the series' name and the date in its time zone. Tomorrow's does not exist yet.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      responses:
        '200':
          description: Today's challenge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                tournament: null
                tournament_title: null
                round: null
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/challenges:
    get:
      operationId: listPastDays
      tags: [Series]
      summary: List past days
      description: A day on which nobody asked for the challenge has none.
      security: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: before
        in: query
        schema:
          type: string
          format: date
        description: 'Default: today, in the series'' time zone.'
      - name: days
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'How many days to look back. Default: 30.'
      responses:
        '200':
          description: The challenges.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenges'
              example:
                challenges:
                - id: daily-2030-01-31
                  series: daily
                  date: '2030-01-31'
                  tournament: null
                  tournament_title: null
                  round: null
                  ladder: null
                  seats: null
                  start: anytime
                  rematch_id: null
                  status: open
                  voided: false
                  title: null
                  variant: turn-one
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                  winnable: true
                  difficulty: null
                  goal:
                    type: win
                  move_limit: null
                  scouting: ranked_lower
                  undo_limit: null
                  rank_by: time
                  attempts: 1
                  time_limit_seconds: 3600
                  hints: false
                  guests: true
                  rank_suspect: false
                  hint_limit: null
                  peek: true
                  par: 104
                  seed: null
                  dealt_by: server
                  opens_at: '2030-01-31T00:00:00Z'
                  closes_at: '2030-02-01T00:00:00Z'
                  public_at: '2030-02-01T01:00:00Z'
                  expires_at: '2030-05-02T00:00:00Z'
                  entrants: 2
                  winners: 1
                  win_rate: 0.5
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/days:
    get:
      operationId: listDays
      tags: [Series]
      summary: Read the calendar, with each day's plan or challenge
      description: |-
        This opens no day. As a file it is the plan, which can be edited and uploaded again.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: from
        in: query
        schema:
          type: string
          format: date
        description: 'Default: today, in the series'' time zone.'
      - name: days
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'How many days. Default: 31, or for a file up to 400, to the last one planned.'
      - name: format
        in: query
        schema:
          type: string
          enum: [json]
          x-precisely:
            type: string
            enum: [json, csv, xlsx]
        description: '`csv` and `xlsx` work too. A generated client calls `listDaysCsv` or `…Xlsx`.'
      responses:
        '200':
          description: Each date in turn.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
              example:
                today: '2030-01-31'
                days:
                - date: '2030-01-31'
                  state: unplanned
                  voided: false
                  title: null
                  usual:
                    title: null
                    variant: turn-one
                    rules:
                      draw: 1
                      passes: null
                      reshuffle: false
                      blind_draw: false
                      partial_runs: true
                      take_back: true
                      thoughtful: false
                      undo: true
                      scoring: none
                    winnable: true
                    difficulty: null
                    goal:
                      type: win
                    move_limit: null
                    scouting: ranked_lower
                    undo_limit: null
                    rank_by: time
                    attempts: 1
                    time_limit_seconds: 3600
                    hints: false
                    guests: true
                    rank_suspect: false
                    hint_limit: null
                    peek: true
                  plan: null
                  challenge: null
            text/csv:
              schema:
                type: string
              example: |
                date,title,difficulty,goal,seed
                2030-02-01,Gentle start,easy,,
                2030-02-02,,,,
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/days.csv:
    get:
      operationId: listDaysCsv
      tags: [Series]
      summary: Read the calendar, with each day's plan or challenge, as CSV
      description: |-
        This opens no day. As a file it is the plan, which can be edited and uploaded again.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: from
        in: query
        schema:
          type: string
          format: date
        description: 'Default: today, in the series'' time zone.'
      - name: days
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'How many days. Default: 31, or for a file up to 400, to the last one planned.'
      responses:
        '200':
          description: The CSV.
          content:
            text/csv:
              schema:
                type: string
              example: |
                date,title,difficulty,goal,seed
                2030-02-01,Gentle start,easy,,
                2030-02-02,,,,
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/days.xlsx:
    get:
      operationId: listDaysXlsx
      tags: [Series]
      summary: Read the calendar, with each day's plan or challenge, as a workbook
      description: |-
        This opens no day. As a file it is the plan, which can be edited and uploaded again.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: from
        in: query
        schema:
          type: string
          format: date
        description: 'Default: today, in the series'' time zone.'
      - name: days
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'How many days. Default: 31, or for a file up to 400, to the last one planned.'
      responses:
        '200':
          description: The workbook.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/days/{date}:
    put:
      operationId: planDay
      tags: [Series]
      summary: Plan a day that has not opened, or replace its plan
      description: |-
        This fixes its deal, rules, goal, move limit and `rank_by`. Whatever else the plan leaves out goes on following
        the series. Nobody else sees any of it before the day opens.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: date
        in: path
        schema:
          type: string
        example: '2030-01-31'
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DayPlan'
            example:
              title: First ace
              seed: bench-2
              goal:
                type: cards
                count: 1
      responses:
        '200':
          description: The day, with its deal and solution.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlannedDay'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                opens_at: '2030-01-31T00:00:00Z'
                title: First ace
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: easy
                goal:
                  type: cards
                  count: 1
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                seed: bench-2
                dealt_by: creator
                verdict: winnable
                par: 1
                given:
                  title: First ace
                  seed: bench-2
                  goal:
                    type: cards
                    count: 1
                solution:
                - type: move
                  card: AH
                  to: foundation
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`day_already_open`: The day has opened or passed, so it can no longer be planned.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: getPlannedDay
      tags: [Series]
      summary: Read a day's plan
      description: A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: date
        in: path
        schema:
          type: string
        example: '2030-01-31'
        required: true
      responses:
        '200':
          description: The day, with its deal and solution.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlannedDay'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                opens_at: '2030-01-31T00:00:00Z'
                title: First ace
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: easy
                goal:
                  type: cards
                  count: 1
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                seed: bench-2
                dealt_by: creator
                verdict: winnable
                par: 1
                given:
                  title: First ace
                  seed: bench-2
                  goal:
                    type: cards
                    count: 1
                solution:
                - type: move
                  card: AH
                  to: foundation
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: clearPlannedDay
      tags: [Series]
      summary: Clear a day's plan
      description: A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: date
        in: path
        schema:
          type: string
        example: '2030-01-31'
        required: true
      responses:
        '204':
          description: The day follows the series.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`day_already_open`: The day has opened or passed, so it can no longer be planned.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/days/{date}/preview:
    post:
      operationId: previewDay
      tags: [Series]
      summary: Try a plan without storing it
      description: |-
        If the server chose the deal, keep it by planning the day with its `seed`.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: date
        in: path
        schema:
          type: string
        example: '2030-01-31'
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DayPlan'
            example:
              title: First ace
              seed: bench-2
              goal:
                type: cards
                count: 1
      responses:
        '200':
          description: The day, with its deal and solution.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlannedDay'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                opens_at: '2030-01-31T00:00:00Z'
                title: First ace
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: easy
                goal:
                  type: cards
                  count: 1
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                seed: bench-2
                dealt_by: creator
                verdict: winnable
                par: 1
                given:
                  title: First ace
                  seed: bench-2
                  goal:
                    type: cards
                    count: 1
                solution:
                - type: move
                  card: AH
                  to: foundation
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`day_already_open`: The day has opened or passed, so it can no longer be planned.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/plan-previews:
    post:
      operationId: previewPlan
      tags: [Series]
      summary: Check a spreadsheet of days
      description: |-
        This plans nothing. If there are no `faults`, plan each row whose `action` is `add` or `replace`.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanUpload'
            example:
              file: ZGF0ZSx0aXRsZQoyMDMwLTAyLTAxLEdlbnRsZSBzdGFydAo=
      responses:
        '200':
          description: What each row would change, and what is wrong.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlanPreview'
              example:
                rows:
                - line: 2
                  date: '2030-02-01'
                  action: add
                  plan:
                    title: Gentle start
                  changes: ['title: Gentle start', 'a new deal, which the server chooses']
                  verdict: null
                  par: null
                faults: []
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/standings:
    get:
      operationId: getStandings
      tags: [Standings]
      summary: Read a series' standings for a week, a month or all time
      description: |-
        They add up each player's ranked entries, and are kept for two years by default. A file is as for a leaderboard.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: format
        in: query
        schema:
          type: string
          enum: [json]
          x-precisely:
            type: string
            enum: [json, csv, xlsx]
        description: '`csv` and `xlsx` work too. A generated client calls `getStandingsCsv` or `…Xlsx`.'
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      - name: period
        in: query
        schema:
          type: string
          enum: [week, month, all]
        description: 'Weeks are ISO weeks, from Monday, of the series'' own dates. Default: `week`.'
      - name: date
        in: query
        schema:
          type: string
          format: date
        description: 'Any date in the week or month. Default: the series'' present date.'
      responses:
        '200':
          description: A page of the standings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              example:
                period: week
                from: '2030-01-28'
                to: '2030-02-03'
                total: 1
                pending: 0
                final: false
                entries:
                - rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  played: 4
                  won: 3
                  cards: 171
                  elapsed_ms: 1104200
                has_more: false
                me:
                  rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  played: 4
                  won: 3
                  cards: 171
                  elapsed_ms: 1104200
            text/csv:
              schema:
                type: string
              example: |
                rank,player_id,name,played,won,cards,elapsed_ms
                1,mzxw6ytboi2dgnbv,Player 1,4,3,171,1104200
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/standings.csv:
    get:
      operationId: getStandingsCsv
      tags: [Standings]
      summary: Read a series' standings for a week, a month or all time, as CSV
      description: |-
        They add up each player's ranked entries, and are kept for two years by default. A file is as for a leaderboard.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      - name: period
        in: query
        schema:
          type: string
          enum: [week, month, all]
        description: 'Weeks are ISO weeks, from Monday, of the series'' own dates. Default: `week`.'
      - name: date
        in: query
        schema:
          type: string
          format: date
        description: 'Any date in the week or month. Default: the series'' present date.'
      responses:
        '200':
          description: The CSV.
          content:
            text/csv:
              schema:
                type: string
              example: |
                rank,player_id,name,played,won,cards,elapsed_ms
                1,mzxw6ytboi2dgnbv,Player 1,4,3,171,1104200
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/series/{name}/standings.xlsx:
    get:
      operationId: getStandingsXlsx
      tags: [Standings]
      summary: Read a series' standings for a week, a month or all time, as a workbook
      description: |-
        They add up each player's ranked entries, and are kept for two years by default. A file is as for a leaderboard.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      - name: period
        in: query
        schema:
          type: string
          enum: [week, month, all]
        description: 'Weeks are ISO weeks, from Monday, of the series'' own dates. Default: `week`.'
      - name: date
        in: query
        schema:
          type: string
          format: date
        description: 'Any date in the week or month. Default: the series'' present date.'
      responses:
        '200':
          description: The workbook.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments:
    post:
      operationId: createTournament
      tags: [Standings]
      summary: Create a tournament
      description: |-
        Players enter each round as they would any challenge. Give each its `opens_at`, or it opens now.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              title: Winter Cup
              rounds:
              - variant: turn-one
              - variant: vegas
                rank_by: score
      responses:
        '201':
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                id: mzxw6ytboi2dgnbv
                title: Winter Cup
                listed: true
                status: open
                opens_at: '2030-01-31T12:00:04.200Z'
                closes_at: '2030-02-01T12:00:04.200Z'
                expires_at: '2033-01-30T12:00:04.200Z'
                round_ids: [mzxw6ytboi2dgnbv]
                rounds:
                - id: mzxw6ytboi2dgnbv
                  series: null
                  date: null
                  tournament: mzxw6ytboi2dgnbv
                  tournament_title: Winter Cup
                  round: 1
                  ladder: null
                  seats: null
                  start: anytime
                  rematch_id: null
                  status: open
                  voided: false
                  title: null
                  variant: turn-one
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                  winnable: true
                  difficulty: null
                  goal:
                    type: win
                  move_limit: null
                  scouting: ranked_lower
                  undo_limit: null
                  rank_by: time
                  attempts: 1
                  time_limit_seconds: 3600
                  hints: false
                  guests: true
                  rank_suspect: false
                  hint_limit: null
                  peek: true
                  par: 104
                  seed: null
                  dealt_by: server
                  opens_at: '2030-01-31T00:00:00Z'
                  closes_at: '2030-02-01T00:00:00Z'
                  public_at: '2030-02-01T01:00:00Z'
                  expires_at: '2030-05-02T00:00:00Z'
                  entrants: 2
                  winners: 1
                  win_rate: 0.5
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: listTournaments
      tags: [Standings]
      summary: List the tournaments
      description: |-
        The organiser also gets those that are not `listed`.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournaments'
              example:
                tournaments:
                - id: mzxw6ytboi2dgnbv
                  title: Winter Cup
                  listed: true
                  status: open
                  opens_at: '2030-01-31T12:00:04.200Z'
                  closes_at: '2030-02-01T12:00:04.200Z'
                  expires_at: '2033-01-30T12:00:04.200Z'
                  round_ids: [mzxw6ytboi2dgnbv]
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{tournament_id}:
    get:
      operationId: getTournament
      tags: [Standings]
      summary: Read a tournament and its rounds
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                id: mzxw6ytboi2dgnbv
                title: Winter Cup
                listed: true
                status: open
                opens_at: '2030-01-31T12:00:04.200Z'
                closes_at: '2030-02-01T12:00:04.200Z'
                expires_at: '2033-01-30T12:00:04.200Z'
                round_ids: [mzxw6ytboi2dgnbv]
                rounds:
                - id: mzxw6ytboi2dgnbv
                  series: null
                  date: null
                  tournament: mzxw6ytboi2dgnbv
                  tournament_title: Winter Cup
                  round: 1
                  ladder: null
                  seats: null
                  start: anytime
                  rematch_id: null
                  status: open
                  voided: false
                  title: null
                  variant: turn-one
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                  winnable: true
                  difficulty: null
                  goal:
                    type: win
                  move_limit: null
                  scouting: ranked_lower
                  undo_limit: null
                  rank_by: time
                  attempts: 1
                  time_limit_seconds: 3600
                  hints: false
                  guests: true
                  rank_suspect: false
                  hint_limit: null
                  peek: true
                  par: 104
                  seed: null
                  dealt_by: server
                  opens_at: '2030-01-31T00:00:00Z'
                  closes_at: '2030-02-01T00:00:00Z'
                  public_at: '2030-02-01T01:00:00Z'
                  expires_at: '2030-05-02T00:00:00Z'
                  entrants: 2
                  winners: 1
                  win_rate: 0.5
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: changeTournament
      tags: [Standings]
      summary: Rename a tournament, or take it off the list
      description: A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChanges'
            example:
              title: Winter Cup
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                id: mzxw6ytboi2dgnbv
                title: Winter Cup
                listed: true
                status: open
                opens_at: '2030-01-31T12:00:04.200Z'
                closes_at: '2030-02-01T12:00:04.200Z'
                expires_at: '2033-01-30T12:00:04.200Z'
                round_ids: [mzxw6ytboi2dgnbv]
                rounds:
                - id: mzxw6ytboi2dgnbv
                  series: null
                  date: null
                  tournament: mzxw6ytboi2dgnbv
                  tournament_title: Winter Cup
                  round: 1
                  ladder: null
                  seats: null
                  start: anytime
                  rematch_id: null
                  status: open
                  voided: false
                  title: null
                  variant: turn-one
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                  winnable: true
                  difficulty: null
                  goal:
                    type: win
                  move_limit: null
                  scouting: ranked_lower
                  undo_limit: null
                  rank_by: time
                  attempts: 1
                  time_limit_seconds: 3600
                  hints: false
                  guests: true
                  rank_suspect: false
                  hint_limit: null
                  peek: true
                  par: 104
                  seed: null
                  dealt_by: server
                  opens_at: '2030-01-31T00:00:00Z'
                  closes_at: '2030-02-01T00:00:00Z'
                  public_at: '2030-02-01T01:00:00Z'
                  expires_at: '2030-05-02T00:00:00Z'
                  entrants: 2
                  winners: 1
                  win_rate: 0.5
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteTournament
      tags: [Standings]
      summary: Delete a tournament of which no round has opened
      description: A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '204':
          description: It is gone, with its rounds.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`round_already_open`: The round has opened, so it can no longer be changed or deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{tournament_id}/rounds:
    post:
      operationId: addRound
      tags: [Standings]
      summary: Add a round to a tournament
      description: |-
        Rounds are numbered in order of opening.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
            example:
              title: Tie-break
              variant: turn-one
      responses:
        '201':
          description: The round.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: mzxw6ytboi2dgnbv
                series: null
                date: null
                tournament: mzxw6ytboi2dgnbv
                tournament_title: Winter Cup
                round: 1
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/round-previews:
    post:
      operationId: previewRound
      tags: [Standings]
      summary: Try a round without creating it
      description: |-
        If the server chose the deal, keep it by giving the round its `seed`.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
            example:
              variant: turn-one
              winnable: true
      responses:
        '200':
          description: The round, with its deal and solution.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPlan'
              example:
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                seed: hello
                dealt_by: server
                verdict: unknown
                par: null
                solution: null
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{tournament_id}/rounds/{round_id}:
    get:
      operationId: getPlannedRound
      tags: [Standings]
      summary: Read the deal of a round that has not opened
      description: A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: round_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The round, with its deal and solution.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPlan'
              example:
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                seed: hello
                dealt_by: server
                verdict: unknown
                par: null
                solution: null
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`round_already_open`: The round has opened, so it can no longer be changed or deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: changeRound
      tags: [Standings]
      summary: Change a round that has not opened
      description: |-
        It keeps its id. What is left out takes its default, so give its `opens_at`, and its `seed` to keep the deal.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: round_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
            example:
              title: Final
              seed: hello
              opens_at: '2031-06-01T09:00:00Z'
      responses:
        '200':
          description: The round.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: mzxw6ytboi2dgnbv
                series: null
                date: null
                tournament: mzxw6ytboi2dgnbv
                tournament_title: Winter Cup
                round: 1
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`round_already_open`: The round has opened, so it can no longer be changed or deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{tournament_id}/standings:
    get:
      operationId: getTournamentStandings
      tags: [Standings]
      summary: Read a tournament's standings
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: format
        in: query
        schema:
          type: string
          enum: [json]
          x-precisely:
            type: string
            enum: [json, csv, xlsx]
        description: '`csv` and `xlsx` work too. A generated client calls `getTournamentStandingsCsv` or `…Xlsx`.'
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: A page of the standings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              example:
                period: all
                from: null
                to: null
                total: 1
                pending: 0
                final: false
                entries:
                - rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  played: 4
                  won: 3
                  cards: 171
                  elapsed_ms: 1104200
                has_more: false
                me:
                  rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  played: 4
                  won: 3
                  cards: 171
                  elapsed_ms: 1104200
            text/csv:
              schema:
                type: string
              example: |
                rank,player_id,name,played,won,cards,elapsed_ms
                1,mzxw6ytboi2dgnbv,Player 1,4,3,171,1104200
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{tournament_id}/standings.csv:
    get:
      operationId: getTournamentStandingsCsv
      tags: [Standings]
      summary: Read a tournament's standings, as CSV
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: The CSV.
          content:
            text/csv:
              schema:
                type: string
              example: |
                rank,player_id,name,played,won,cards,elapsed_ms
                1,mzxw6ytboi2dgnbv,Player 1,4,3,171,1104200
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{tournament_id}/standings.xlsx:
    get:
      operationId: getTournamentStandingsXlsx
      tags: [Standings]
      summary: Read a tournament's standings, as a workbook
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: tournament_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: The workbook.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/seat:
    post:
      operationId: takeSeat
      tags: [Races]
      summary: Take a seat in a race that is waiting
      description: Filling the last seat starts it. From `opens_at`, enter it as you would any challenge. It is safe to repeat.
      security:
      - playerToken: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      responses:
        '200':
          description: The race.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                tournament: null
                tournament_title: null
                round: null
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`challenge_not_open`: The challenge has not opened, has closed, or its deal is not yet public. `challenge_full`:
            Every seat in the race is taken.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: giveUpSeat
      tags: [Races]
      summary: Give up your seat in a race that is waiting
      security:
      - playerToken: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      responses:
        '204':
          description: You have no seat.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`challenge_not_open`: The challenge has not opened, has closed, or its deal is not yet public.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/start:
    post:
      operationId: startRace
      tags: [Races]
      summary: Start a race, as its creator or the organiser
      description: |-
        It opens 3 seconds later. The organiser's start also seats the race's `players`, if all of them fit. A seat that is
        still free can be taken late, by entering, with the clock running from `opens_at`. It is safe to repeat.

        A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      responses:
        '200':
          description: The race.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                tournament: null
                tournament_title: null
                round: null
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`challenge_not_open`: The challenge has not opened, has closed, or its deal is not yet public.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/progress:
    get:
      operationId: getRaceProgress
      tags: [Races]
      summary: Read how far each racer has come
      description: |-
        No card or move is named.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      responses:
        '200':
          description: Each racer's progress.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceProgress'
              example:
                status: open
                voided: false
                version: 0
                seats: 2
                opens_at: '2030-01-31T00:00:00Z'
                now: '2030-01-31T12:00:04.200Z'
                final: false
                rematch_id: null
                racers:
                - player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  status: playing
                  done: false
                  cards: 1
                  moves: 2
                  elapsed_ms: 4200
                  timeline:
                  - [4200, 1]
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/stream:
    get:
      operationId: streamRace
      tags: [Races]
      summary: Follow a race
      description: |-
        Each message is the whole progress, and the first is the present one. The last is `final`, or `voided`.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      - name: since
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000000000
        description: 'Leave out the events up to this version. Default: 0.'
      - name: Last-Event-ID
        in: header
        description: The last version received. EventSource sends it by itself.
        schema:
          type: string
      responses:
        '200':
          description: Server-Sent Events, until play ends.
          content:
            text/event-stream:
              schema:
                type: object
                description: One message. Its `data` is a `RaceProgress`.
                properties:
                  id:
                    type: string
                    description: The version.
                  data:
                    type: string
                    contentMediaType: application/json
                    contentSchema:
                      $ref: '#/components/schemas/RaceProgress'
              example:
                id: '0'
                data: '{"status":"open","voided":false,"version":0,"seats":2,"opens_at":"2030-01-31T00:00:00Z","now":"2030-01-31T12:00:04.200Z","final":false,"rematch_id":null,"racers":[{"player":{"id":"mzxw6ytboi2dgnbv","name":"Player
                  1"},"status":"playing","done":false,"cards":1,"moves":2,"elapsed_ms":4200,"timeline":[[4200,1]]}]}'
        '204':
          description: Play has ended, and the reader has seen all of it. EventSource then stops.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/challenges/{challenge_id}/rematch:
    post:
      operationId: rematchRace
      tags: [Races]
      summary: Race again, on the same terms and a new deal
      description: |-
        A racer may once they are done. The old race names the new one in `rematch_id`, and everyone who asks gets that one.
        It seats nobody. It is safe to repeat.

        A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - playerToken: []
      - adminKey: []
      parameters:
      - name: challenge_id
        in: path
        schema:
          type: string
        example: daily-2030-01-31
        required: true
      responses:
        '200':
          description: The race that someone has already offered.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                tournament: null
                tournament_title: null
                round: null
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '201':
          description: The race.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: daily-2030-01-31
                series: daily
                date: '2030-01-31'
                tournament: null
                tournament_title: null
                round: null
                ladder: null
                seats: null
                start: anytime
                rematch_id: null
                status: open
                voided: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: ranked_lower
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 3600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
                par: 104
                seed: null
                dealt_by: server
                opens_at: '2030-01-31T00:00:00Z'
                closes_at: '2030-02-01T00:00:00Z'
                public_at: '2030-02-01T01:00:00Z'
                expires_at: '2030-05-02T00:00:00Z'
                entrants: 2
                winners: 1
                win_rate: 0.5
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`race_not_over`: A rematch can be offered once your own attempts have ended.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/ladders:
    get:
      operationId: listLadders
      tags: [Ladders]
      summary: List the ladders
      security: []
      responses:
        '200':
          description: Every ladder, retired ones too.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladders'
              example:
                ladders:
                - name: quick
                  seats: 2
                  retired: false
                  title: null
                  variant: turn-one
                  rules:
                    draw: 1
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: true
                    thoughtful: false
                    undo: true
                    scoring: none
                  winnable: true
                  difficulty: null
                  goal:
                    type: win
                  move_limit: null
                  scouting: blocked
                  undo_limit: null
                  rank_by: time
                  attempts: 1
                  time_limit_seconds: 600
                  hints: false
                  guests: true
                  rank_suspect: false
                  hint_limit: null
                  peek: true
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/ladders/{name}:
    get:
      operationId: getLadder
      tags: [Ladders]
      summary: Read a ladder
      security: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      responses:
        '200':
          description: The ladder.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladder'
              example:
                name: quick
                seats: 2
                retired: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: blocked
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      operationId: putLadder
      tags: [Ladders]
      summary: Create, replace or revive a ladder
      description: |-
        What is left out takes its default, and that of `scouting` is `blocked`. Ratings stay, and a race that is waiting
        keeps its terms.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LadderRequest'
            example:
              variant: turn-one
              time_limit_seconds: 300
              guests: false
      responses:
        '200':
          description: The ladder.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladder'
              example:
                name: quick
                seats: 2
                retired: false
                title: null
                variant: turn-one
                rules:
                  draw: 1
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: none
                winnable: true
                difficulty: null
                goal:
                  type: win
                move_limit: null
                scouting: blocked
                undo_limit: null
                rank_by: time
                attempts: 1
                time_limit_seconds: 600
                hints: false
                guests: true
                rank_suspect: false
                hint_limit: null
                peek: true
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: retireLadder
      tags: [Ladders]
      summary: Retire a ladder
      description: |-
        It gives no more games. Those under way run to their end, and its standings stay.

        A member needs one of the roles `owner`, `editor`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      responses:
        '204':
          description: Retired.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/ladders/{name}/games:
    post:
      operationId: enterLadder
      tags: [Ladders]
      summary: Race on a ladder
      description: |-
        The game comes at once. Its `challenge_id` names its race: one that someone near your rating has opened, or else a
        new one, which waits a day for a rival. The game counts as it stands when it ends, even if you resign or leave.
      security:
      - playerToken: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      responses:
        '200':
          description: The game that is under way.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameWithTokens'
              example:
                id: mzxw6ytboi2dgnbv
                seed: null
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null, null]
                  up: [QH]
                - down: [null, null, null, null, null]
                  up: [KC]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null, null, null, null]
                waste: []
                waste_fan: 0
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 0
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 0
                moves: 0
                undos: 0
                elapsed_ms: 0
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t5
                - type: move
                  card: QH
                  from: t5
                  to: t6
                - type: draw
                can_undo: false
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: false
                hints: 0
                hints_allowed: false
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: false
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: daily-2030-01-31
                deadline: '2030-01-31T13:00:00Z'
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
        '201':
          description: A new game. Its clock is running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameWithTokens'
              example:
                id: mzxw6ytboi2dgnbv
                seed: null
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null, null]
                  up: [QH]
                - down: [null, null, null, null, null]
                  up: [KC]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null, null, null, null]
                waste: []
                waste_fan: 0
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 0
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 0
                moves: 0
                undos: 0
                elapsed_ms: 0
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t5
                - type: move
                  card: QH
                  from: t5
                  to: t6
                - type: draw
                can_undo: false
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: false
                hints: 0
                hints_allowed: false
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: false
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: daily-2030-01-31
                deadline: '2030-01-31T13:00:00Z'
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_games`: The player has 5,000 unfinished games. Resign or delete some.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/ladders/{name}/standings:
    get:
      operationId: getLadderStandings
      tags: [Ladders]
      summary: Read a ladder's standings
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: format
        in: query
        schema:
          type: string
          enum: [json]
          x-precisely:
            type: string
            enum: [json, csv, xlsx]
        description: '`csv` and `xlsx` work too. A generated client calls `getLadderStandingsCsv` or `…Xlsx`.'
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: A page of the standings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LadderStandings'
              example:
                total: 1
                entries:
                - rank: 1
                  player:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  rating: 1712
                  provisional: false
                  played: 24
                  won: 17
                has_more: false
            text/csv:
              schema:
                type: string
              example: |
                rank,player_id,name,rating,provisional,played,won
                1,mzxw6ytboi2dgnbv,Player 1,1712,false,24,17
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/ladders/{name}/standings.csv:
    get:
      operationId: getLadderStandingsCsv
      tags: [Ladders]
      summary: Read a ladder's standings, as CSV
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: The CSV.
          content:
            text/csv:
              schema:
                type: string
              example: |
                rank,player_id,name,rating,provisional,played,won
                1,mzxw6ytboi2dgnbv,Player 1,1712,false,24,17
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/ladders/{name}/standings.xlsx:
    get:
      operationId: getLadderStandingsXlsx
      tags: [Ladders]
      summary: Read a ladder's standings, as a workbook
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 50. For a file it is 1000, or every row for the organiser.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: How many places to skip.
      - name: around
        in: query
        schema:
          type: string
          enum: [me]
        description: Centre the page on the caller, if they are ranked.
      - name: group
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'A group''s id: rank its members among themselves.'
      - name: players
        in: query
        schema:
          type: string
        description: 'Up to 200 ids with commas between: rank only them.'
      responses:
        '200':
          description: The workbook.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game_id}/grants:
    post:
      operationId: grantToGame
      tags: [Grants]
      summary: Add to a game's hints or undos
      description: |-
        `version` stays as it is, and what has no limit stays without one. A repeat with the same `Idempotency-Key` adds
        nothing, however late it comes.

        A member needs one of the roles `owner`, `backend`.
      security:
      - adminKey: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameGrant'
            example:
              hints: 1
              undos: 3
      responses:
        '200':
          description: The game as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                variant: windows
                tableau:
                - down: []
                  up: [JS]
                - down: [null]
                  up: [3C]
                - down: [null, null]
                  up: [5H]
                - down: [null, null, null]
                  up: [6H]
                - down: [null, null, null]
                  up: [6D]
                - down: [null, null, null, null, null]
                  up: [KC, QH]
                - down: [null, null, null, null, null, null]
                  up: [KD]
                stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                  null, null, null, null]
                waste: [4D, 2S, 9C]
                waste_fan: 3
                pass: 1
                recycles_left: null
                foundations:
                  C: []
                  D: []
                  H: []
                  S: []
                version: 2
                status: playing
                end_reason: null
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: true
                  thoughtful: false
                  undo: true
                  scoring: windows
                score: 5
                moves: 2
                undos: 0
                elapsed_ms: 4200
                legal_moves:
                - type: move
                  card: JS
                  from: t1
                  to: t6
                - type: draw
                can_undo: true
                can_finish: false
                goal:
                  type: win
                move_limit: null
                scouting: allowed
                undo_limit: null
                moves_left: null
                undos_left: null
                scouted: 0
                undo_scouts: true
                hints: 0
                hints_allowed: true
                hint_limit: null
                hints_left: null
                hints_granted: 0
                undos_granted: 0
                winnable: false
                difficulty: null
                peek: true
                peeked: false
                paused: false
                player: null
                created_by: anonymous
                dealt_by: creator
                metadata: {}
                challenge_id: null
                deadline: null
                created_at: '2030-01-31T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`: Play has ended. `limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/{player_id}/grants:
    post:
      operationId: grantToPlayer
      tags: [Grants]
      summary: Grant a player an attempt, or excuse a day
      description: |-
        A granted attempt is ranked like any other. An excused day neither adds to their streak nor breaks it, unless they
        win it, when it adds as usual.

        A member needs one of the roles `owner`, `backend`.
      security:
      - adminKey: []
      parameters:
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerGrant'
            example:
              challenge_id: daily-2030-01-31
              attempts: 1
      responses:
        '200':
          description: What they have now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerGrantResult'
              example:
                player_id: mzxw6ytboi2dgnbv
                challenge_id: daily-2030-01-31
                attempts_left: 1
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`challenge_not_open`: The challenge has not opened, has closed, or its deal is not yet public. `limit_reached`:
            There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/groups:
    post:
      operationId: createGroup
      tags: [Groups]
      summary: Create a group
      description: Whoever has its `id` can read its boards. Whoever also has its `invite` can join.
      security:
      - playerToken: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGroup'
            example:
              name: Family
      responses:
        '201':
          description: The group.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
              example:
                id: mzxw6ytboi2dgnbv
                name: Family
                size: 1
                invite: invite_c2VjcmV0LWludml0ZQ
                owner:
                  id: mzxw6ytboi2dgnbv
                  name: Player 1
                members:
                - id: mzxw6ytboi2dgnbv
                  name: Player 1
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: listMyGroups
      tags: [Groups]
      summary: List your groups
      security:
      - playerToken: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Groups'
              example:
                groups:
                - id: mzxw6ytboi2dgnbv
                  name: Family
                  size: 1
                  invite: invite_c2VjcmV0LWludml0ZQ
                  owner:
                    id: mzxw6ytboi2dgnbv
                    name: Player 1
                  members:
                  - id: mzxw6ytboi2dgnbv
                    name: Player 1
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/groups/{group_id}:
    get:
      operationId: getGroup
      tags: [Groups]
      summary: Read a group
      description: |-
        Someone who is not a member gets only its name and size.

        A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: group_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The group.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
              example:
                id: mzxw6ytboi2dgnbv
                name: Family
                size: 1
                invite: invite_c2VjcmV0LWludml0ZQ
                owner:
                  id: mzxw6ytboi2dgnbv
                  name: Player 1
                members:
                - id: mzxw6ytboi2dgnbv
                  name: Player 1
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteGroup
      tags: [Groups]
      summary: Delete a group, as its owner or the organiser
      description: A member needs one of the roles `owner`, `moderator`.
      security:
      - playerToken: []
      - adminKey: []
      parameters:
      - name: group_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '204':
          description: Deleted.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/groups/{group_id}/join:
    post:
      operationId: joinGroup
      tags: [Groups]
      summary: Join a group
      description: Joining again changes nothing.
      security:
      - playerToken: []
      parameters:
      - name: group_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupInvite'
            example:
              invite: invite_c2VjcmV0LWludml0ZQ
      responses:
        '200':
          description: The group.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
              example:
                id: mzxw6ytboi2dgnbv
                name: Family
                size: 1
                invite: invite_c2VjcmV0LWludml0ZQ
                owner:
                  id: mzxw6ytboi2dgnbv
                  name: Player 1
                members:
                - id: mzxw6ytboi2dgnbv
                  name: Player 1
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/groups/{group_id}/leave:
    post:
      operationId: leaveGroup
      tags: [Groups]
      summary: Leave a group
      description: If you owned it, the member of longest standing does now. The last to leave takes the group with them.
      security:
      - playerToken: []
      parameters:
      - name: group_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '204':
          description: You are not in it.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/groups/{group_id}/members/{player_id}:
    delete:
      operationId: removeGroupMember
      tags: [Groups]
      summary: Remove a member, as the group's owner or the organiser
      description: |-
        The group gets a new `invite`.

        A member needs one of the roles `owner`, `moderator`.
      security:
      - playerToken: []
      - adminKey: []
      parameters:
      - name: group_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: player_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '204':
          description: Removed.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches:
    post:
      operationId: createMatch
      tags: [Matches]
      summary: Create a match
      description: |-
        Give the `id` and the `invite` to the other player. Resigning before they join withdraws the invite.
        With a player's token, seat 0 is that player's, on any device.
        With the organiser's key, even a chosen seed stays secret until the end.

        A member needs one of the roles `owner`, `backend`.
      security:
      - {}
      - playerToken: []
      - adminKey: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            example:
              mode: race
              seed: hello
      responses:
        '201':
          description: The match, with seat 0.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedMatch'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                version: 0
                mode: race
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: false
                  thoughtful: false
                  undo: false
                  scoring: none
                status: waiting
                end_reason: null
                turn: null
                winner: null
                foundations:
                - []
                - []
                - []
                - []
                - []
                - []
                - []
                - []
                seats:
                - tableau:
                  - down: [null]
                    up: []
                  - down: [null, null]
                    up: []
                  - down: [null, null, null]
                    up: []
                  - down: [null, null, null, null]
                    up: []
                  - down: [null, null, null, null, null]
                    up: []
                  - down: [null, null, null, null, null, null]
                    up: []
                  - down: [null, null, null, null, null, null, null]
                    up: []
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null]
                  waste: []
                  waste_fan: 0
                  pass: 1
                  recycles_left: null
                  cards: 0
                  version: 0
                  passed: false
                  deadline: null
                  player: null
                - tableau:
                  - down: [null]
                    up: []
                  - down: [null, null]
                    up: []
                  - down: [null, null, null]
                    up: []
                  - down: [null, null, null, null]
                    up: []
                  - down: [null, null, null, null, null]
                    up: []
                  - down: [null, null, null, null, null, null]
                    up: []
                  - down: [null, null, null, null, null, null, null]
                    up: []
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null]
                  waste: []
                  waste_fan: 0
                  pass: 1
                  recycles_left: null
                  cards: 0
                  version: 0
                  passed: false
                  deadline: null
                  player: null
                seat: 0
                legal_moves: []
                idle_seconds: 300
                created_by: anonymous
                metadata: {}
                rematch_id: null
                created_at: '2030-01-31T12:00:00Z'
                join_by: '2030-02-01T12:00:00Z'
                expires_at: '2030-02-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
                invite: invite_EXAMPLEexampleEXAMPL
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches/{match_id}/invitation:
    post:
      operationId: checkInvite
      tags: [Matches]
      summary: Check an invite, without joining
      description: It changes nothing, and is refused just as joining would be.
      security:
      - {}
      - playerToken: []
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            example:
              invite: invite_EXAMPLEexampleEXAMPL
      responses:
        '200':
          description: The invite is good.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
              example:
                mode: race
                host: null
                join_by: '2030-02-01T12:00:00Z'
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`: Play has ended. `match_full`: Both seats are taken.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches/{match_id}/join:
    post:
      operationId: joinMatch
      tags: [Matches]
      summary: Take the second seat
      description: |-
        With a player's token the seat is that player's, and joining again gives it back. Without, a repeat under the
        same `Idempotency-Key` gets the seat's token again, so make that key hard to guess.

        A creator who brings their own invite gets the second seat too, which only its token then plays.
      security:
      - {}
      - playerToken: []
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            example:
              invite: invite_EXAMPLEexampleEXAMPL
      responses:
        '200':
          description: The match, with the caller's seat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatedMatch'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                version: 1
                mode: race
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: false
                  thoughtful: false
                  undo: false
                  scoring: none
                status: playing
                end_reason: null
                turn: null
                winner: null
                foundations:
                - []
                - []
                - []
                - []
                - []
                - []
                - []
                - []
                seats:
                - tableau:
                  - down: []
                    up: [2H]
                  - down: [null]
                    up: [TH]
                  - down: [null, null]
                    up: [JC]
                  - down: [null, null, null]
                    up: [7H]
                  - down: [null, null, null, null]
                    up: [AH]
                  - down: [null, null, null, null, null]
                    up: [6C]
                  - down: [null, null, null, null, null, null]
                    up: [6S]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null]
                  waste: []
                  waste_fan: 0
                  pass: 1
                  recycles_left: null
                  cards: 0
                  version: 0
                  passed: false
                  deadline: '2030-01-31T12:05:00Z'
                  player: null
                - tableau:
                  - down: []
                    up: [5D]
                  - down: [null]
                    up: [AD]
                  - down: [null, null]
                    up: [KD]
                  - down: [null, null, null]
                    up: [3S]
                  - down: [null, null, null, null]
                    up: [AH]
                  - down: [null, null, null, null, null]
                    up: [9D]
                  - down: [null, null, null, null, null, null]
                    up: [JD]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null]
                  waste: []
                  waste_fan: 0
                  pass: 1
                  recycles_left: null
                  cards: 0
                  version: 0
                  passed: false
                  deadline: '2030-01-31T12:05:00Z'
                  player: null
                seat: 1
                legal_moves:
                - type: move
                  card: AD
                  from: t2
                  to: f1
                - type: move
                  card: AD
                  from: t2
                  to: f2
                - type: move
                  card: AD
                  from: t2
                  to: f3
                - type: move
                  card: AD
                  from: t2
                  to: f4
                - type: move
                  card: AD
                  from: t2
                  to: f5
                - type: move
                  card: AD
                  from: t2
                  to: f6
                - type: move
                  card: AD
                  from: t2
                  to: f7
                - type: move
                  card: AD
                  from: t2
                  to: f8
                - type: move
                  card: AH
                  from: t5
                  to: f1
                - type: move
                  card: AH
                  from: t5
                  to: f2
                - type: move
                  card: AH
                  from: t5
                  to: f3
                - type: move
                  card: AH
                  from: t5
                  to: f4
                - type: move
                  card: AH
                  from: t5
                  to: f5
                - type: move
                  card: AH
                  from: t5
                  to: f6
                - type: move
                  card: AH
                  from: t5
                  to: f7
                - type: move
                  card: AH
                  from: t5
                  to: f8
                - type: draw
                idle_seconds: 300
                created_by: anonymous
                metadata: {}
                rematch_id: null
                created_at: '2030-01-31T12:00:00Z'
                join_by: '2030-02-01T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`: Play has ended. `match_full`: Both seats are taken.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches/{match_id}/rematch:
    post:
      operationId: rematch
      tags: [Matches]
      summary: Offer or accept a rematch
      description: |-
        The first seat to call gets seat 0 of a new match, on a new deal, which the old one then names in `rematch_id`.
        When the other calls, they take seat 1 and play begins. It is safe to repeat.
        After an offer has been withdrawn or has run out, the next call makes a new one.
      security:
      - gameToken: []
      - playerToken: []
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The new match, with the caller's seat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatedMatch'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                version: 1
                mode: race
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: false
                  thoughtful: false
                  undo: false
                  scoring: none
                status: playing
                end_reason: null
                turn: null
                winner: null
                foundations:
                - []
                - []
                - []
                - []
                - []
                - []
                - []
                - []
                seats:
                - tableau:
                  - down: []
                    up: [2H]
                  - down: [null]
                    up: [TH]
                  - down: [null, null]
                    up: [JC]
                  - down: [null, null, null]
                    up: [7H]
                  - down: [null, null, null, null]
                    up: [AH]
                  - down: [null, null, null, null, null]
                    up: [6C]
                  - down: [null, null, null, null, null, null]
                    up: [6S]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null]
                  waste: []
                  waste_fan: 0
                  pass: 1
                  recycles_left: null
                  cards: 0
                  version: 0
                  passed: false
                  deadline: '2030-01-31T12:05:00Z'
                  player: null
                - tableau:
                  - down: []
                    up: [5D]
                  - down: [null]
                    up: [AD]
                  - down: [null, null]
                    up: [KD]
                  - down: [null, null, null]
                    up: [3S]
                  - down: [null, null, null, null]
                    up: [AH]
                  - down: [null, null, null, null, null]
                    up: [9D]
                  - down: [null, null, null, null, null, null]
                    up: [JD]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null]
                  waste: []
                  waste_fan: 0
                  pass: 1
                  recycles_left: null
                  cards: 0
                  version: 0
                  passed: false
                  deadline: '2030-01-31T12:05:00Z'
                  player: null
                seat: 1
                legal_moves:
                - type: move
                  card: AD
                  from: t2
                  to: f1
                - type: move
                  card: AD
                  from: t2
                  to: f2
                - type: move
                  card: AD
                  from: t2
                  to: f3
                - type: move
                  card: AD
                  from: t2
                  to: f4
                - type: move
                  card: AD
                  from: t2
                  to: f5
                - type: move
                  card: AD
                  from: t2
                  to: f6
                - type: move
                  card: AD
                  from: t2
                  to: f7
                - type: move
                  card: AD
                  from: t2
                  to: f8
                - type: move
                  card: AH
                  from: t5
                  to: f1
                - type: move
                  card: AH
                  from: t5
                  to: f2
                - type: move
                  card: AH
                  from: t5
                  to: f3
                - type: move
                  card: AH
                  from: t5
                  to: f4
                - type: move
                  card: AH
                  from: t5
                  to: f5
                - type: move
                  card: AH
                  from: t5
                  to: f6
                - type: move
                  card: AH
                  from: t5
                  to: f7
                - type: move
                  card: AH
                  from: t5
                  to: f8
                - type: draw
                idle_seconds: 300
                created_by: anonymous
                metadata: {}
                rematch_id: null
                created_at: '2030-01-31T12:00:00Z'
                join_by: '2030-02-01T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
                token: play_EXAMPLEexampleEXAMPL
                watch_token: watch_EXAMPLEexampleEXAMPL
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`: Play has ended. `match_full`: Both seats are taken. `match_not_over`: A rematch follows
            a match that was played to its end.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/me/matches:
    get:
      operationId: listMyMatches
      tags: [Matches]
      summary: List your matches, to resume one
      security:
      - playerToken: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      - name: status
        in: query
        schema:
          type: string
          enum: [open, ended]
        description: '`open` is `waiting` or `playing`. Default: all.'
      responses:
        '200':
          description: A page of the matches.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerMatches'
              example:
                matches:
                - id: mzxw6ytboi2dgnbv
                  seed: hello
                  version: 1
                  mode: race
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: false
                    thoughtful: false
                    undo: false
                    scoring: none
                  status: playing
                  end_reason: null
                  turn: null
                  winner: null
                  foundations:
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  seats:
                  - tableau:
                    - down: []
                      up: [2H]
                    - down: [null]
                      up: [TH]
                    - down: [null, null]
                      up: [JC]
                    - down: [null, null, null]
                      up: [7H]
                    - down: [null, null, null, null]
                      up: [AH]
                    - down: [null, null, null, null, null]
                      up: [6C]
                    - down: [null, null, null, null, null, null]
                      up: [6S]
                    stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                      null, null, null, null, null, null, null, null]
                    waste: []
                    waste_fan: 0
                    pass: 1
                    recycles_left: null
                    cards: 0
                    version: 0
                    passed: false
                    deadline: '2030-01-31T12:05:00Z'
                    player: null
                  - tableau:
                    - down: []
                      up: [5D]
                    - down: [null]
                      up: [AD]
                    - down: [null, null]
                      up: [KD]
                    - down: [null, null, null]
                      up: [3S]
                    - down: [null, null, null, null]
                      up: [AH]
                    - down: [null, null, null, null, null]
                      up: [9D]
                    - down: [null, null, null, null, null, null]
                      up: [JD]
                    stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                      null, null, null, null, null, null, null, null]
                    waste: []
                    waste_fan: 0
                    pass: 1
                    recycles_left: null
                    cards: 0
                    version: 0
                    passed: false
                    deadline: '2030-01-31T12:05:00Z'
                    player: null
                  seat: 0
                  legal_moves:
                  - type: move
                    card: TH
                    from: t2
                    to: t3
                  - type: move
                    card: AH
                    from: t5
                    to: f1
                  - type: move
                    card: AH
                    from: t5
                    to: f2
                  - type: move
                    card: AH
                    from: t5
                    to: f3
                  - type: move
                    card: AH
                    from: t5
                    to: f4
                  - type: move
                    card: AH
                    from: t5
                    to: f5
                  - type: move
                    card: AH
                    from: t5
                    to: f6
                  - type: move
                    card: AH
                    from: t5
                    to: f7
                  - type: move
                    card: AH
                    from: t5
                    to: f8
                  - type: move
                    card: 6C
                    from: t6
                    to: t4
                  - type: move
                    card: 6S
                    from: t7
                    to: t4
                  - type: draw
                  idle_seconds: 300
                  created_by: anonymous
                  metadata: {}
                  rematch_id: null
                  created_at: '2030-01-31T12:00:00Z'
                  join_by: '2030-02-01T12:00:00Z'
                  expires_at: '2030-03-02T12:00:00Z'
                  token: play_EXAMPLEexampleEXAMPL
                  watch_token: watch_EXAMPLEexampleEXAMPL
                  invite: invite_EXAMPLEexampleEXAMPL
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches/{match_id}:
    get:
      operationId: getMatch
      tags: [Matches]
      summary: Read a match
      description: A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: mzxw6ytboi2dgnbv
                seed: hello
                version: 1
                mode: race
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: false
                  thoughtful: false
                  undo: false
                  scoring: none
                status: playing
                end_reason: null
                turn: null
                winner: null
                foundations:
                - []
                - []
                - []
                - []
                - []
                - []
                - []
                - []
                seats:
                - tableau:
                  - down: []
                    up: [2H]
                  - down: [null]
                    up: [TH]
                  - down: [null, null]
                    up: [JC]
                  - down: [null, null, null]
                    up: [7H]
                  - down: [null, null, null, null]
                    up: [AH]
                  - down: [null, null, null, null, null]
                    up: [6C]
                  - down: [null, null, null, null, null, null]
                    up: [6S]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null]
                  waste: []
                  waste_fan: 0
                  pass: 1
                  recycles_left: null
                  cards: 0
                  version: 0
                  passed: false
                  deadline: '2030-01-31T12:05:00Z'
                  player: null
                - tableau:
                  - down: []
                    up: [5D]
                  - down: [null]
                    up: [AD]
                  - down: [null, null]
                    up: [KD]
                  - down: [null, null, null]
                    up: [3S]
                  - down: [null, null, null, null]
                    up: [AH]
                  - down: [null, null, null, null, null]
                    up: [9D]
                  - down: [null, null, null, null, null, null]
                    up: [JD]
                  stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null]
                  waste: []
                  waste_fan: 0
                  pass: 1
                  recycles_left: null
                  cards: 0
                  version: 0
                  passed: false
                  deadline: '2030-01-31T12:05:00Z'
                  player: null
                seat: 0
                legal_moves:
                - type: move
                  card: TH
                  from: t2
                  to: t3
                - type: move
                  card: AH
                  from: t5
                  to: f1
                - type: move
                  card: AH
                  from: t5
                  to: f2
                - type: move
                  card: AH
                  from: t5
                  to: f3
                - type: move
                  card: AH
                  from: t5
                  to: f4
                - type: move
                  card: AH
                  from: t5
                  to: f5
                - type: move
                  card: AH
                  from: t5
                  to: f6
                - type: move
                  card: AH
                  from: t5
                  to: f7
                - type: move
                  card: AH
                  from: t5
                  to: f8
                - type: move
                  card: 6C
                  from: t6
                  to: t4
                - type: move
                  card: 6S
                  from: t7
                  to: t4
                - type: draw
                idle_seconds: 300
                created_by: anonymous
                metadata: {}
                rematch_id: null
                created_at: '2030-01-31T12:00:00Z'
                join_by: '2030-02-01T12:00:00Z'
                expires_at: '2030-03-02T12:00:00Z'
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches/{match_id}/moves:
    post:
      operationId: playMatchMoves
      tags: [Matches]
      summary: Play one or more actions in a match
      description: |-
        As for a game. `to` may also be `f1` to `f8`, and `foundation` means the first that fits. Of two cards sent
        to one foundation at once, the later is refused as `does_not_fit`.
      security:
      - gameToken: []
      - playerToken: []
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchMovesRequest'
            example:
              moves:
              - type: draw
              version: 0
      responses:
        '200':
          description: The match after the actions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchMovesResult'
              example:
                match:
                  id: mzxw6ytboi2dgnbv
                  seed: hello
                  version: 2
                  mode: race
                  rules:
                    draw: 3
                    passes: null
                    reshuffle: false
                    blind_draw: false
                    partial_runs: true
                    take_back: false
                    thoughtful: false
                    undo: false
                    scoring: none
                  status: playing
                  end_reason: null
                  turn: null
                  winner: null
                  foundations:
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  - []
                  seats:
                  - tableau:
                    - down: []
                      up: [2H]
                    - down: [null]
                      up: [TH]
                    - down: [null, null]
                      up: [JC]
                    - down: [null, null, null]
                      up: [7H]
                    - down: [null, null, null, null]
                      up: [AH]
                    - down: [null, null, null, null, null]
                      up: [6C]
                    - down: [null, null, null, null, null, null]
                      up: [6S]
                    stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                      null, null, null, null, null]
                    waste: [KH, TC, AC]
                    waste_fan: 3
                    pass: 1
                    recycles_left: null
                    cards: 0
                    version: 1
                    passed: false
                    deadline: '2030-01-31T12:05:00Z'
                    player: null
                  - tableau:
                    - down: []
                      up: [5D]
                    - down: [null]
                      up: [AD]
                    - down: [null, null]
                      up: [KD]
                    - down: [null, null, null]
                      up: [3S]
                    - down: [null, null, null, null]
                      up: [AH]
                    - down: [null, null, null, null, null]
                      up: [9D]
                    - down: [null, null, null, null, null, null]
                      up: [JD]
                    stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                      null, null, null, null, null, null, null, null]
                    waste: []
                    waste_fan: 0
                    pass: 1
                    recycles_left: null
                    cards: 0
                    version: 0
                    passed: false
                    deadline: '2030-01-31T12:05:00Z'
                    player: null
                  seat: 0
                  legal_moves:
                  - type: move
                    card: TH
                    from: t2
                    to: t3
                  - type: move
                    card: AH
                    from: t5
                    to: f1
                  - type: move
                    card: AH
                    from: t5
                    to: f2
                  - type: move
                    card: AH
                    from: t5
                    to: f3
                  - type: move
                    card: AH
                    from: t5
                    to: f4
                  - type: move
                    card: AH
                    from: t5
                    to: f5
                  - type: move
                    card: AH
                    from: t5
                    to: f6
                  - type: move
                    card: AH
                    from: t5
                    to: f7
                  - type: move
                    card: AH
                    from: t5
                    to: f8
                  - type: move
                    card: 6C
                    from: t6
                    to: t4
                  - type: move
                    card: 6S
                    from: t7
                    to: t4
                  - type: move
                    card: AC
                    from: waste
                    to: f1
                  - type: move
                    card: AC
                    from: waste
                    to: f2
                  - type: move
                    card: AC
                    from: waste
                    to: f3
                  - type: move
                    card: AC
                    from: waste
                    to: f4
                  - type: move
                    card: AC
                    from: waste
                    to: f5
                  - type: move
                    card: AC
                    from: waste
                    to: f6
                  - type: move
                    card: AC
                    from: waste
                    to: f7
                  - type: move
                    card: AC
                    from: waste
                    to: f8
                  - type: move
                    card: AC
                    from: waste
                    to: t1
                  - type: draw
                  idle_seconds: 300
                  created_by: anonymous
                  metadata: {}
                  rematch_id: null
                  created_at: '2030-01-31T12:00:00Z'
                  join_by: '2030-02-01T12:00:00Z'
                  expires_at: '2030-03-02T12:00:00Z'
                events:
                - type: drew
                  version: 2
                  cards: [KH, TC, AC]
                  from: stock
                  to: waste
                  seat: 0
                applied: 1
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`version_conflict`: `version` is stale, so nothing was applied. The current state is attached. `game_over`:
            Play has ended. `not_your_turn`: It is the other seat''s turn, or nobody has joined yet.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/MatchProblem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `illegal_move`: The rules refuse
            an action. Those before it stay applied. `idempotency_key_reused`: The `Idempotency-Key` was used for another
            request. `game_too_long`: The limit of 5,000 actions is reached. `resign` still works.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/MatchProblem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches/{match_id}/record:
    get:
      operationId: getMatchRecord
      tags: [Matches]
      summary: Read a match's record
      description: A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The record.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchRecord'
              example:
                mode: race
                rules:
                  draw: 3
                  passes: null
                  reshuffle: false
                  blind_draw: false
                  partial_runs: true
                  take_back: false
                  thoughtful: false
                  undo: false
                  scoring: none
                seed: hello
                moves:
                - seat: 0
                  type: draw
                winner: null
                end_reason: null
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches/{match_id}/events:
    get:
      operationId: listMatchEvents
      tags: [Matches]
      summary: List a match's events after a version
      description: A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: since
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000000000
        description: 'Leave out the events up to this version. Default: 0.'
      responses:
        '200':
          description: The events, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Events'
              example:
                events:
                - type: drew
                  version: 2
                  cards: [KH, TC, AC]
                  from: stock
                  to: waste
                  seat: 0
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches/{match_id}/stream:
    get:
      operationId: streamMatch
      tags: [Matches]
      summary: Follow a match
      description: |-
        As for a game. Time-outs arrive as they happen.

        A member needs one of the roles `owner`, `editor`, `backend`.
      security:
      - streamToken: []
      - gameToken: []
      - watchToken: []
      - playerToken: []
      - adminKey: []
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: since
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000000000
        description: Resume after this version. `Last-Event-ID` takes precedence.
      - name: seat
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1
        description: 'With the watch token: fill in `seat` and `legal_moves` as for this seat.'
      - name: Last-Event-ID
        in: header
        description: The last version received. EventSource sends it by itself.
        schema:
          type: string
      responses:
        '200':
          description: Server-Sent Events, until play ends.
          content:
            text/event-stream:
              schema:
                type: object
                description: One message. Its `data` is a `MatchUpdate`.
                properties:
                  id:
                    type: string
                    description: The version.
                  data:
                    type: string
                    contentMediaType: application/json
                    contentSchema:
                      $ref: '#/components/schemas/MatchUpdate'
              example:
                id: '2'
                data: '{"match":{"id":"mzxw6ytboi2dgnbv","seed":"hello","version":2,"mode":"race","rules":{"draw":3,"passes":null,"reshuffle":false,"blind_draw":false,"partial_runs":true,"take_back":false,"thoughtful":false,"undo":false,"scoring":"none"},"status":"playing","end_reason":null,"turn":null,"winner":null,"foundations":[[],[],[],[],[],[],[],[]],"seats":[{"tableau":[{"down":[],"up":["2H"]},{"down":[null],"up":["TH"]},{"down":[null,null],"up":["JC"]},{"down":[null,null,null],"up":["7H"]},{"down":[null,null,null,null],"up":["AH"]},{"down":[null,null,null,null,null],"up":["6C"]},{"down":[null,null,null,null,null,null],"up":["6S"]}],"stock":[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],"waste":["KH","TC","AC"],"waste_fan":3,"pass":1,"recycles_left":null,"cards":0,"version":1,"passed":false,"deadline":"2030-01-31T12:05:00Z","player":null},{"tableau":[{"down":[],"up":["5D"]},{"down":[null],"up":["AD"]},{"down":[null,null],"up":["KD"]},{"down":[null,null,null],"up":["3S"]},{"down":[null,null,null,null],"up":["AH"]},{"down":[null,null,null,null,null],"up":["9D"]},{"down":[null,null,null,null,null,null],"up":["JD"]}],"stock":[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],"waste":[],"waste_fan":0,"pass":1,"recycles_left":null,"cards":0,"version":0,"passed":false,"deadline":"2030-01-31T12:05:00Z","player":null}],"seat":0,"legal_moves":[{"type":"move","card":"TH","from":"t2","to":"t3"},{"type":"move","card":"AH","from":"t5","to":"f1"},{"type":"move","card":"AH","from":"t5","to":"f2"},{"type":"move","card":"AH","from":"t5","to":"f3"},{"type":"move","card":"AH","from":"t5","to":"f4"},{"type":"move","card":"AH","from":"t5","to":"f5"},{"type":"move","card":"AH","from":"t5","to":"f6"},{"type":"move","card":"AH","from":"t5","to":"f7"},{"type":"move","card":"AH","from":"t5","to":"f8"},{"type":"move","card":"6C","from":"t6","to":"t4"},{"type":"move","card":"6S","from":"t7","to":"t4"},{"type":"move","card":"AC","from":"waste","to":"f1"},{"type":"move","card":"AC","from":"waste","to":"f2"},{"type":"move","card":"AC","from":"waste","to":"f3"},{"type":"move","card":"AC","from":"waste","to":"f4"},{"type":"move","card":"AC","from":"waste","to":"f5"},{"type":"move","card":"AC","from":"waste","to":"f6"},{"type":"move","card":"AC","from":"waste","to":"f7"},{"type":"move","card":"AC","from":"waste","to":"f8"},{"type":"move","card":"AC","from":"waste","to":"t1"},{"type":"draw"}],"idle_seconds":300,"created_by":"anonymous","metadata":{},"rematch_id":null,"created_at":"2030-01-31T12:00:00Z","join_by":"2030-02-01T12:00:00Z","expires_at":"2030-03-02T12:00:00Z"},"events":[{"type":"drew","version":2,"cards":["KH","TC","AC"],"from":"stock","to":"waste","seat":0}]}'
        '204':
          description: Play has ended, and the reader has seen all of it. EventSource then stops.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/results:
    get:
      operationId: listResults
      tags: [Webhooks]
      summary: Poll for notices
      description: |-
        Those that are kept, for seven days by default, whether or not the site has a webhook.

        A member needs one of the roles `owner`, `backend`.
      security:
      - adminKey: []
      parameters:
      - name: after
        in: query
        schema:
          type: string
          pattern: ^[0-9]{1,16}$
        description: The `next` of the last reply. Without it, the list begins with the oldest notice.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        description: 'Default: 100.'
      responses:
        '200':
          description: The notices.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
              example:
                results:
                - id: msg_mzxw6ytboi2dgnbv
                  type: player.erased
                  timestamp: '2030-01-31T12:00:04.200Z'
                  data:
                    player:
                      id: mzxw6ytboi2dgnbv
                next: '1896091204200000'
                has_more: false
                gap: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks:
    post:
      operationId: createWebhook
      tags: [Webhooks]
      summary: Add a webhook
      description: |-
        From now on, each `Notice` of the chosen types is posted to `url` at least once, and retried for three days.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            example:
              url: https://shop.example/klondike
              events: [game.ended]
      responses:
        '201':
          description: The webhook, with its secret.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
              example:
                id: mzxw6ytboi2dgnbv
                url: https://shop.example/klondike
                events: [game.ended]
                all_events: false
                header_names: []
                enabled: true
                status: ok
                turned_off_by: null
                failing_since: null
                last_error: null
                last_delivered_at: null
                pending: 0
                retrying: 0
                failed: 0
                lost: 0
                last_lost_at: null
                old_secret_expires_at: null
                created_at: '2030-01-31T12:00:00Z'
                secret: whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: listWebhooks
      tags: [Webhooks]
      summary: List the webhooks
      description: A member needs one of the roles `owner`.
      security:
      - adminKey: []
      responses:
        '200':
          description: The webhooks.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhooks'
              example:
                webhooks:
                - id: mzxw6ytboi2dgnbv
                  url: https://shop.example/klondike
                  events: [game.ended]
                  all_events: false
                  header_names: []
                  enabled: true
                  status: ok
                  turned_off_by: null
                  failing_since: null
                  last_error: null
                  last_delivered_at: null
                  pending: 0
                  retrying: 0
                  failed: 0
                  lost: 0
                  last_lost_at: null
                  old_secret_expires_at: null
                  created_at: '2030-01-31T12:00:00Z'
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks/{webhook_id}:
    get:
      operationId: getWebhook
      tags: [Webhooks]
      summary: Read a webhook
      description: A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The webhook.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              example:
                id: mzxw6ytboi2dgnbv
                url: https://shop.example/klondike
                events: [game.ended]
                all_events: false
                header_names: []
                enabled: true
                status: ok
                turned_off_by: null
                failing_since: null
                last_error: null
                last_delivered_at: null
                pending: 0
                retrying: 0
                failed: 0
                lost: 0
                last_lost_at: null
                old_secret_expires_at: null
                created_at: '2030-01-31T12:00:00Z'
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: changeWebhook
      tags: [Webhooks]
      summary: Change a webhook, or turn it on or off
      description: |-
        Turning it on, or giving it a new `url` or `headers`, brings its pending deliveries forward.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookChange'
            example:
              enabled: true
      responses:
        '200':
          description: The webhook.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              example:
                id: mzxw6ytboi2dgnbv
                url: https://shop.example/klondike
                events: [game.ended]
                all_events: false
                header_names: []
                enabled: true
                status: ok
                turned_off_by: null
                failing_since: null
                last_error: null
                last_delivered_at: null
                pending: 0
                retrying: 0
                failed: 0
                lost: 0
                last_lost_at: null
                old_secret_expires_at: null
                created_at: '2030-01-31T12:00:00Z'
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteWebhook
      tags: [Webhooks]
      summary: Delete a webhook
      description: |-
        Its pending deliveries go with it.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '204':
          description: Deleted.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks/{webhook_id}/secret:
    post:
      operationId: rotateWebhookSecret
      tags: [Webhooks]
      summary: Give a webhook a new secret
      description: |-
        During the overlap each notice carries a signature for each secret, so the receiver can change at any time.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SecretRotation'
            example:
              overlap_seconds: 3600
      responses:
        '200':
          description: The webhook, with its secret.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
              example:
                id: mzxw6ytboi2dgnbv
                url: https://shop.example/klondike
                events: [game.ended]
                all_events: false
                header_names: []
                enabled: true
                status: ok
                turned_off_by: null
                failing_since: null
                last_error: null
                last_delivered_at: null
                pending: 0
                retrying: 0
                failed: 0
                lost: 0
                last_lost_at: null
                old_secret_expires_at: null
                created_at: '2030-01-31T12:00:00Z'
                secret: whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks/{webhook_id}/test:
    post:
      operationId: testWebhook
      tags: [Webhooks]
      summary: Send a test notice
      description: |-
        Its type is `webhook.test`. It gets one attempt, for which this waits up to 15 seconds.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The delivery. Its last attempt says how it went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
              example:
                id: msg_mzxw6ytboi2dgnbv
                status: delivered
                next_attempt_at: null
                attempt_count: 1
                attempts:
                - at: '2030-01-31T12:00:04.200Z'
                  duration_ms: 41
                  status_code: 204
                  error: null
                notice:
                  id: msg_mzxw6ytboi2dgnbv
                  type: webhook.test
                  timestamp: '2030-01-31T12:00:04.200Z'
                  data:
                    webhook:
                      id: mzxw6ytboi2dgnbv
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks/{webhook_id}/deliveries:
    get:
      operationId: listDeliveries
      tags: [Webhooks]
      summary: List a webhook's deliveries
      description: |-
        Those whose notices are still kept.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: before
        in: query
        schema:
          type: string
          pattern: ^[0-9]{1,16}$
        description: The `next` of the last reply.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: status
        in: query
        schema:
          type: string
          enum: [failed, failing]
        description: Only those that were given up, or also those that are being retried.
      responses:
        '200':
          description: The deliveries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deliveries'
              example:
                deliveries:
                - id: msg_mzxw6ytboi2dgnbv
                  status: delivered
                  next_attempt_at: null
                  attempt_count: 1
                  attempts:
                  - at: '2030-01-31T12:00:04.200Z'
                    duration_ms: 41
                    status_code: 204
                    error: null
                  notice:
                    id: msg_mzxw6ytboi2dgnbv
                    type: webhook.test
                    timestamp: '2030-01-31T12:00:04.200Z'
                    data:
                      webhook:
                        id: mzxw6ytboi2dgnbv
                next: null
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks/{webhook_id}/deliveries/{notice_id}/resend:
    post:
      operationId: resendDelivery
      tags: [Webhooks]
      summary: Send a notice again
      description: |-
        It gets one more attempt, under the same id, for which this waits up to 15 seconds.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      - name: notice_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The delivery. Its last attempt says how it went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
              example:
                id: msg_mzxw6ytboi2dgnbv
                status: delivered
                next_attempt_at: null
                attempt_count: 1
                attempts:
                - at: '2030-01-31T12:00:04.200Z'
                  duration_ms: 41
                  status_code: 204
                  error: null
                notice:
                  id: msg_mzxw6ytboi2dgnbv
                  type: webhook.test
                  timestamp: '2030-01-31T12:00:04.200Z'
                  data:
                    webhook:
                      id: mzxw6ytboi2dgnbv
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/webhooks/{webhook_id}/resend:
    post:
      operationId: resendUndelivered
      tags: [Webhooks]
      summary: Send everything that has not been delivered
      description: |-
        For the end of an outage. Pending deliveries are brought forward, and failed ones begin their retries again.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '200':
          description: The webhook.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              example:
                id: mzxw6ytboi2dgnbv
                url: https://shop.example/klondike
                events: [game.ended]
                all_events: false
                header_names: []
                enabled: true
                status: ok
                turned_off_by: null
                failing_since: null
                last_error: null
                last_delivered_at: null
                pending: 0
                retrying: 0
                failed: 0
                lost: 0
                last_lost_at: null
                old_secret_expires_at: null
                created_at: '2030-01-31T12:00:00Z'
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/sites:
    get:
      operationId: listSites
      tags: [Sites]
      summary: List the sites, at the root
      description: A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      responses:
        '200':
          description: A page of the sites.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sites'
              example:
                sites:
                - name: paper
                  path: /sites/paper
                  title: The Paper
                  theme:
                    felt: '#1b5e3a'
                  origins: ['https://*.example.org']
                  issuers: []
                  names: free
                  has_player_secret: false
                  old_keys: []
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/sites/{name}:
    put:
      operationId: putSite
      tags: [Sites]
      summary: Create a site, at the root
      description: |-
        It works on every instance at once. If it exists, the settings that are given change, and the rest stay.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SiteSettings'
            example:
              title: The Paper
              origins: ['https://*.example.org']
              theme:
                felt: '#1b5e3a'
      responses:
        '200':
          description: The site was there. It has no keys to show.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteWithKeys'
              example:
                name: paper
                path: /sites/paper
                title: The Paper
                theme:
                  felt: '#1b5e3a'
                origins: ['https://*.example.org']
                issuers: []
                names: free
                has_player_secret: false
                old_keys: []
        '201':
          description: The site, with what is shown once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteWithKeys'
              example:
                name: paper
                path: /sites/paper
                title: The Paper
                theme:
                  felt: '#1b5e3a'
                origins: ['https://*.example.org']
                issuers: []
                names: free
                has_player_secret: false
                old_keys: []
                admin_key: admin_EXAMPLE
                player_secret: player_EXAMPLE
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteSite
      tags: [Sites]
      summary: Delete a site and all that it stored, at the root
      description: |-
        The site is gone at once, and its data is removed in the background.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      responses:
        '204':
          description: Deleted.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/sites/{name}/keys:
    post:
      operationId: rotateKeyOfSite
      tags: [Sites]
      summary: Make a new key for a site that has lost its own, at the root
      description: A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: name
        in: path
        schema:
          type: string
        example: daily
        required: true
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyRequest'
            example:
              key: admin_key
              overlap_seconds: 3600
      responses:
        '201':
          description: The site, with what is shown once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteWithKeys'
              example:
                name: paper
                path: /sites/paper
                title: The Paper
                theme:
                  felt: '#1b5e3a'
                origins: ['https://*.example.org']
                issuers: []
                names: free
                has_player_secret: false
                old_keys: []
                admin_key: admin_EXAMPLE
                player_secret: player_EXAMPLE
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/site:
    get:
      operationId: getSite
      tags: [Sites]
      summary: Read this site's settings
      description: A member needs one of the roles `owner`.
      security:
      - adminKey: []
      responses:
        '200':
          description: The site.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Site'
              example:
                name: paper
                path: /sites/paper
                title: The Paper
                theme:
                  felt: '#1b5e3a'
                origins: ['https://*.example.org']
                issuers: []
                names: free
                has_player_secret: false
                old_keys: []
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: changeSite
      tags: [Sites]
      summary: Change this site's settings
      description: |-
        What is left out stays. Every instance follows within two seconds.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SiteSettings'
            example:
              title: The Paper
              origins: ['https://*.example.org']
              theme:
                felt: '#1b5e3a'
      responses:
        '200':
          description: The site.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Site'
              example:
                name: paper
                path: /sites/paper
                title: The Paper
                theme:
                  felt: '#1b5e3a'
                origins: ['https://*.example.org']
                issuers: []
                names: free
                has_player_secret: false
                old_keys: []
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/site/keys:
    post:
      operationId: rotateKey
      tags: [Sites]
      summary: Make a new organiser's key or player secret
      description: |-
        A key that an environment variable sets is rotated there instead. If the reply is lost, repeat the request, even
        with the key that it replaced: for a day under the same `Idempotency-Key`, or without one, for five minutes or until
        the new key is used.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyRequest'
            example:
              key: admin_key
              overlap_seconds: 3600
      responses:
        '201':
          description: The site, with what is shown once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteWithKeys'
              example:
                name: paper
                path: /sites/paper
                title: The Paper
                theme:
                  felt: '#1b5e3a'
                origins: ['https://*.example.org']
                issuers: []
                names: free
                has_player_secret: false
                old_keys: []
                admin_key: admin_EXAMPLE
                player_secret: player_EXAMPLE
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/site/token-checks:
    post:
      operationId: checkToken
      tags: [Sites]
      summary: Find out why a token is refused
      description: |-
        It signs nobody in, and stores nothing about them.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenCheckRequest'
            example:
              token: eyJhbGciOiJIUzI1NiJ9.e30.EXAMPLE
      responses:
        '200':
          description: Whether it would sign a player in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenCheck'
              example:
                valid: false
                cause: expiry
                detail: The token has expired.
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/theme:
    get:
      operationId: getTheme
      tags: [Sites]
      summary: Read how this site's board should look
      security: []
      responses:
        '200':
          description: The title and the theme.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteLook'
              example:
                title: The Paper
                theme:
                  felt: '#1b5e3a'
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/site/logo:
    put:
      operationId: putLogo
      tags: [Logo]
      summary: Upload a logo
      description: |-
        It replaces the last one, and the theme's `logo_url`. It counts against the site's share of memory.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLogo'
            example:
              picture: R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7
      responses:
        '200':
          description: The site's look.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteLook'
              example:
                title: null
                theme: {}
                logo_path: /v1/theme/logo?v=0123456789abcdef
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: deleteLogo
      tags: [Logo]
      summary: Remove the uploaded logo
      description: A member needs one of the roles `owner`.
      security:
      - adminKey: []
      responses:
        '204':
          description: There is none now.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/theme/logo:
    get:
      operationId: getLogo
      tags: [Logo]
      summary: Fetch the uploaded logo
      description: Use the `logo_path` of `GET /v1/theme`, which changes with the picture, and so can be cached.
      security: []
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                format: binary
            image/jpeg:
              schema:
                type: string
                format: binary
            image/gif:
              schema:
                type: string
                format: binary
            image/webp:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/site/members:
    post:
      operationId: inviteMember
      tags: [Members]
      summary: Add a member
      description: |-
        `/admin#key=KEY` signs them in to the console.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text that is new for each request and the same for each retry of it.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
            example:
              name: Night desk
              role: moderator
      responses:
        '201':
          description: The member, with their key.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitedMember'
              example:
                id: mzxw6ytboi2dgnbv
                name: Night desk
                role: moderator
                permissions: [read_results, see_subjects, rule, find_players, moderate_players]
                key: admin_EXAMPLE
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: There is no room for another. `detail` gives the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why. `idempotency_key_reused`: The `Idempotency-Key`
            was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: listMembers
      tags: [Members]
      summary: List the members
      description: A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
              example:
                members:
                - id: site
                  name: The site's key
                  role: owner
                  permissions: [read_results, read_usage, read_games, read_notices, see_deals, see_subjects, plan, create_challenges,
                    rule, find_players, moderate_players, erase_players, deal_games, grant, manage]
                - id: mzxw6ytboi2dgnbv
                  name: Night desk
                  role: moderator
                  permissions: [read_results, see_subjects, rule, find_players, moderate_players]
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/site/members/me:
    get:
      operationId: getOwnMember
      tags: [Members]
      summary: Read whose key this is, and what they may do
      description: A member needs one of the roles `owner`, `editor`, `moderator`, `backend`, `viewer`.
      security:
      - adminKey: []
      responses:
        '200':
          description: The member.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamMember'
              example:
                id: mzxw6ytboi2dgnbv
                name: Night desk
                role: moderator
                permissions: [read_results, see_subjects, rule, find_players, moderate_players]
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/site/members/{member_id}:
    patch:
      operationId: changeMember
      tags: [Members]
      summary: Change a member's name or role
      description: |-
        Every instance follows within two seconds.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: member_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChanges'
            example:
              role: editor
      responses:
        '200':
          description: The member.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamMember'
              example:
                id: mzxw6ytboi2dgnbv
                name: Night desk
                role: moderator
                permissions: [read_results, see_subjects, rule, find_players, moderate_players]
        '400':
          description: '`malformed_json`: The body is not JSON. `malformed_request`: The request is not valid HTTP, or its
            address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`: The body took more than 10 seconds to arrive.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`last_owner`: The site''s own key is always an owner''s. Rotate it instead.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is over 512 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'colour: Unknown field.'
                    errors:
                      colour: [Unknown field.]
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: removeMember
      tags: [Members]
      summary: Remove a member
      description: |-
        Their key stops working on every instance within two seconds. The log keeps their name.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: member_id
        in: path
        schema:
          type: string
        example: mzxw6ytboi2dgnbv
        required: true
      responses:
        '204':
          description: Removed.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: It does not exist, or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`last_owner`: The site''s own key is always an owner''s. Rotate it instead.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`record_damaged`: What is stored is damaged. It is left as it is, for the operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds. `record_too_new`:
            A later release stored this, and only such a release can serve it.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/usage:
    get:
      operationId: getUsage
      tags: [Activity]
      summary: Read how much is played, by day
      description: |-
        A game counts once it has ended, for the day on which it was dealt. One that is abandoned counts when it expires,
        if it has a player and an action. Large figures are estimates, to about 1%, and `returned` to about 2% of `players`.

        A member needs one of the roles `owner`, `viewer`.
      security:
      - adminKey: []
      parameters:
      - name: days
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 90
        description: 'Default: 90.'
      responses:
        '200':
          description: Each day's figures.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UsageByDay'
              example:
                days:
                - date: '2030-01-31'
                  players: 120
                  games: 310
                  wins: 95
                  matches: 4
                  returned: null
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/log:
    get:
      operationId: getLog
      tags: [Activity]
      summary: Read the log of the organiser's changes
      description: |-
        It holds every ruling, voiding and change of settings of the last 400 days. A request that got 503 is there too,
        since it may have taken effect.

        A member needs one of the roles `owner`.
      security:
      - adminKey: []
      parameters:
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 100
        description: 'Default: 20.'
      - name: offset
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
        description: 'How many to skip. Default: 0.'
      responses:
        '200':
          description: A page of the log.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Log'
              example:
                entries:
                - id: mzxw6ytboi2dgnbv
                  at: '2030-01-31T09:00:00Z'
                  action: retireSeries
                  summary: Retire a series
                  by:
                    id: mzxw6ytboi2dgnbv
                    name: Night desk
                  subject:
                    name: daily
                  changes: {}
                has_more: false
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong. `errors` says which, and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/socket:
    get:
      operationId: openSocket
      tags: [Socket]
      summary: Open a WebSocket
      description: |-
        Each frame is one JSON object, with a whole number as its `id` and its own `token`. Frames are answered in order.

        | the client sends | the service answers |
        | --- | --- |
        | `{"id", "op": "playMoves", "game_id", "token", "key", "body"}` | `{"id", "status", "body"}`, as HTTP would |
        | the same with `playMatchMoves` and `match_id` | likewise |
        | `{"id", "op": "follow", "token"}` and a stream's parameters | `{"id", "status"}`, then `{"follows", "data"}` |
        | `{"id", "op": "unfollow", "follows"}` | `{"id", "status": 204}` |
        | `{"id", "op": "ping"}` | `{"id", "status": 204}` |

        `key` is the `Idempotency-Key`, and is shared with HTTP. A 429 or 503 adds `retry_after`, in seconds. When a
        stream closes, its last frame is `{"follows", "ended": true}`.
      security: []
      responses:
        '101':
          description: The connection is now a WebSocket.
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Check that the process lives
      security: []
      responses:
        '200':
          description: The process lives.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Check that games can be served
      description: Fails while Redis does not answer or refuses writes, and from the moment that the instance is told to stop.
      security: []
      responses:
        '200':
          description: Games can be served.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Read this instance's metrics
      description: A member needs one of the roles `owner`.
      security:
      - metricsKey: []
      - adminKey: []
      responses:
        '200':
          description: Prometheus text, for all workers.
          content:
            text/plain:
              schema:
                type: string
        '400':
          description: '`malformed_request`: The request is not valid HTTP, or its address or headers are too long.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`: The credential is missing, wrong or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: The credential does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests. Wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The service cannot answer now. Try again after `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
tags:
- name: Games
  description: Solo games, from the deal to the score.
- name: Solver
  description: Hints and solutions. A full queue gets 503.
- name: Reviews
  description: A game's chances move by move, its mistakes and its luck. A full queue gets 503.
- name: Players
  description: Guests, and a site's own users.
- name: Challenges
  description: One deal that many play alone, with a leaderboard.
- name: Entries
  description: One player's entries in many challenges.
- name: Series
  description: A new challenge each day. The series `daily` exists from the first start.
- name: Standings
  description: Results added up over the days of a series, or the rounds of a tournament.
- name: Races
  description: A race is a challenge with `seats`.
- name: Ladders
  description: Rated races between strangers. The ladder `quick` exists from the first start.
- name: Grants
  description: What your back end can give a player, after an advert or a purchase.
- name: Groups
  description: 'Friends who are ranked among themselves: add `group=ID` to any leaderboard or standings.'
- name: Matches
  description: Double Solitaire, in turns or as a race.
- name: Webhooks
  description: Notices of results for a site's back end, sent as Standard Webhooks says, or polled for.
- name: Sites
  description: A site is a world of its own. Each serves all these routes, its pages and `embed.js` under `/sites/{name}`.
- name: Logo
  description: A picture that the service keeps for a site's board and pages.
- name: Members
  description: A site's team. A member's key goes where the organiser's does, and does what their role may.
- name: Activity
  description: How much is played, and what the organiser has changed.
- name: Socket
  description: Moves and streams over one WebSocket.
- name: Service
  description: For load balancers and monitoring.
openapi: 3.1.0
components:
  schemas:
    Foundations:
      type: object
      description: Each suit's pile, under `C`, `D`, `H` and `S`. All four are always there.
      additionalProperties:
        type: array
        items:
          type: string
          x-precisely:
            $ref: '#/components/schemas/Card'
    Goal:
      type: object
      description: 'What wins a game: `win`, all 52 cards; `cards`, that `count` on the foundations; `rank`, `count` cards
        of that `rank` there; `card`, that `card` there; or `score`, that many `points`.'
      properties:
        type:
          type: string
          x-extensible-enum: [win, cards, rank, card, score]
          description: 'Today: `win`, `cards`, `rank`, `card`, `score`.'
        count:
          type: integer
          minimum: 1
          maximum: 52
        rank:
          type: string
          description: One of A23456789TJQK.
        card:
          $ref: '#/components/schemas/Card'
        points:
          type: integer
      required: [type]
    Scouting:
      type: string
      description: |-
        Undoing a move that showed a card is free (`allowed`), ranks an attempt below those that got as far
        without it (`ranked_lower`), or is refused (`blocked`).
      x-extensible-enum: [allowed, ranked_lower, blocked]
    Card:
      type: string
      enum: [AC, AD, AH, AS, 2C, 2D, 2H, 2S, 3C, 3D, 3H, 3S, 4C, 4D, 4H, 4S, 5C, 5D, 5H, 5S, 6C, 6D, 6H, 6S, 7C, 7D, 7H, 7S,
        8C, 8D, 8H, 8S, 9C, 9D, 9H, 9S, TC, TD, TH, TS, JC, JD, JH, JS, QC, QD, QH, QS, KC, KD, KH, KS]
      description: Rank, then suit.
    CardOrHidden:
      type: [string, 'null']
      format: card
      description: '`null` is a face-down card.'
      x-precisely:
        anyOf:
        - $ref: '#/components/schemas/Card'
        - type: 'null'
        description: '`null` is a face-down card.'
    PileName:
      type: string
      enum: [t1, t2, t3, t4, t5, t6, t7, foundation, waste, stock, f1, f2, f3, f4, f5, f6, f7, f8]
      description: '`t1` to `t7` are the tableau. `f1` to `f8` are a match''s foundations.'
    VariantName:
      type: string
      description: |-
        A named set of rules.

        Today: `classic`, `turn-one`, `three-passes`, `one-pass`, `bicycle`, `thoughtful`, `vegas`, `vegas-three`, `windows`, `windows-turn-one`.
      x-extensible-enum: [classic, turn-one, three-passes, one-pass, bicycle, thoughtful, vegas, vegas-three, windows, windows-turn-one]
    Scoring:
      type: string
      description: |-
        A scoring system.

        Today: `none`, `vegas`, `windows`, `windows-timed`.
      x-extensible-enum: [none, vegas, windows, windows-timed]
    Difficulty:
      type: string
      description: |-
        How often a player who cannot see the hidden cards wins the deal.

        Today: `easy`, `medium`, `hard`.
      x-extensible-enum: [easy, medium, hard]
    CardMove:
      type: object
      properties:
        type:
          type: string
          enum: [move]
        card:
          $ref: '#/components/schemas/Card'
          description: It moves with every card on top of it.
        to:
          type: string
          enum: [t1, t2, t3, t4, t5, t6, t7, foundation]
        from:
          type: string
          enum: [t1, t2, t3, t4, t5, t6, t7, waste, foundation]
          description: Optional in a request, and checked when given. Always in `legal_moves`.
      required: [type, card, to]
      additionalProperties: false
    PlainAction:
      type: object
      properties:
        type:
          type: string
          enum: [draw, recycle, undo, finish, resign]
      required: [type]
      additionalProperties: false
    Action:
      type: object
      description: A `move` needs `card` and `to`. Every other action has only its `type`.
      properties:
        type:
          type: string
          x-extensible-enum: [move, draw, recycle, undo, finish, resign]
          description: 'Today: `move`, `draw`, `recycle`, `undo`, `finish`, `resign`.'
        card:
          $ref: '#/components/schemas/Card'
          description: It moves with every card on top of it.
        to:
          type: string
          x-extensible-enum: [t1, t2, t3, t4, t5, t6, t7, foundation]
          description: 'Today: `t1`, `t2`, `t3`, `t4`, `t5`, `t6`, `t7`, `foundation`.'
        from:
          type: string
          description: |-
            Optional in a request, and checked when given. Always in `legal_moves`.

            Today: `t1`, `t2`, `t3`, `t4`, `t5`, `t6`, `t7`, `waste`, `foundation`.
          x-extensible-enum: [t1, t2, t3, t4, t5, t6, t7, waste, foundation]
      required: [type]
      x-precisely:
        oneOf:
        - $ref: '#/components/schemas/CardMove'
        - $ref: '#/components/schemas/PlainAction'
    Event:
      type: object
      properties:
        type:
          type: string
          description: |-
            In order of happening. Ignore a type that you do not know.

            - `moved`: `cards` went `from` one pile `to` another.
            - `flipped`: the card in `cards` turned face up on the pile `to`.
            - `drew`: `cards` were turned onto the waste, the last on top.
            - `recycled`: the waste became the stock.
            - `undone`: `cards` went back `from` one pile `to` another, and are listed as they now lie there.
            - `stuck`: no progress is possible, but a move can be undone.
            - `ended`: play is over.
            - `joined`, `passed`, `turn`: in a match, seat 1 was taken, `seat` said it is stuck, or it is now `seat`'s turn.
          x-extensible-enum: [moved, flipped, drew, recycled, undone, stuck, ended, joined, passed, turn]
        version:
          type: integer
          description: The version that it belongs to.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
        from:
          $ref: '#/components/schemas/PileName'
        to:
          $ref: '#/components/schemas/PileName'
        points:
          type: integer
          description: Its effect on the score, if the game has one.
        covered:
          type: boolean
          description: 'With `undone`: the card that the move had turned up is face down again.'
        status:
          type: string
          description: With `ended`.
        end_reason:
          type: string
          description: With `ended`.
        seat:
          type: integer
          description: In a match, whose it is.
        winner:
          type: [integer, 'null']
          description: With `ended`, in a match.
      required: [type, version]
    TableauPile:
      type: object
      properties:
        down:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: Shown only in a thoughtful game.
        up:
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required: [down, up]
    Rules:
      type: object
      properties:
        draw:
          type: integer
        passes:
          type: [integer, 'null']
          description: '`null` is no limit.'
        reshuffle:
          type: boolean
        blind_draw:
          type: boolean
        partial_runs:
          type: boolean
        take_back:
          type: boolean
        thoughtful:
          type: boolean
        undo:
          type: boolean
        scoring:
          $ref: '#/components/schemas/Scoring'
      required: [blind_draw, draw, partial_runs, passes, reshuffle, scoring, take_back, thoughtful, undo]
    PlayerName:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'The player''s own text: escape it.'
      required: [id, name]
    Game:
      type: object
      properties:
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/TableauPile'
          description: '`t1` to `t7`.'
        stock:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: The last is turned next.
        waste:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: Only the last plays.
        waste_fan:
          type: integer
          description: How many cards of the latest draw still lie on the waste; at least 1 unless it is empty.
        pass:
          type: integer
          description: The trip through the stock, from 1.
        recycles_left:
          type: [integer, 'null']
          description: '`null` is no limit.'
        version:
          type: integer
          description: Rises by one with each accepted action, and when time runs out.
        status:
          type: string
          description: |-
            When `stuck`, only `undo` and `resign` are accepted.

            Today: `playing`, `stuck`, `won`, `lost`.
          x-extensible-enum: [playing, stuck, won, lost]
        end_reason:
          type: [string, 'null']
          x-extensible-enum: [complete, no_moves, resigned, time_up, goal_reached, move_limit]
          description: 'Today: `complete`, `no_moves`, `resigned`, `time_up`, `goal_reached`, `move_limit`.'
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        seed:
          type: [string, 'null']
          description: '`null` while it is secret, and for a game dealt from a `deck`.'
        foundations:
          $ref: '#/components/schemas/Foundations'
        score:
          type: [integer, 'null']
          description: '`null` under the scoring `none`.'
        moves:
          type: integer
          description: The draws, recycles and card moves that stand.
        undos:
          type: integer
        hints:
          type: integer
        elapsed_ms:
          type: integer
          description: By the server's clock, from the deal to now or the end, less any pauses.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Every legal `move`, `draw` and `recycle`. Empty unless `playing`.
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        moves_left:
          type: [integer, 'null']
          description: What remains of `move_limit`. A move that was undone stays spent.
        undo_limit:
          type: [integer, 'null']
          description: Grants included.
        undos_left:
          type: [integer, 'null']
          description: What remains of `undo_limit`. At 0, `can_undo` is false.
        scouting:
          $ref: '#/components/schemas/Scouting'
        scouted:
          type: integer
          description: Undos of a move that showed a card.
        undo_scouts:
          type: boolean
          description: Whether the next undo would add to `scouted`.
        can_undo:
          type: boolean
        can_finish:
          type: boolean
          description: Whether `finish` is accepted. It then always wins.
        id:
          type: string
        player:
          anyOf:
          - $ref: '#/components/schemas/PlayerName'
          - type: 'null'
          description: Whose game it is.
        created_by:
          type: string
          x-extensible-enum: [organiser, player, anonymous]
          description: 'Today: `organiser`, `player`, `anonymous`.'
        dealt_by:
          type: string
          description: |-
            `creator` if a request gave the seed or the deck.

            Today: `server`, `creator`.
          x-extensible-enum: [server, creator]
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given. Everyone who can read the game sees it.
        hints_allowed:
          type: boolean
        hint_limit:
          type: [integer, 'null']
          description: Grants included.
        hints_left:
          type: [integer, 'null']
          description: What remains of `hint_limit`.
        hints_granted:
          type: integer
        undos_granted:
          type: integer
        winnable:
          type: boolean
          description: The deal was proved winnable before it was dealt. False says nothing of it.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: If the service chose the deal for it.
        peek:
          type: boolean
          description: Whether a hint may use hidden cards.
        peeked:
          type: boolean
          description: Whether a hint has used hidden cards.
        paused:
          type: boolean
          description: Its clock stands still, until it is resumed or an action is accepted.
        challenge_id:
          type: [string, 'null']
          description: The challenge that this is an attempt at, or practice for.
        deadline:
          type: [string, 'null']
          format: date-time
          description: When it runs out of time.
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: Each accepted action puts it off.
      required: [can_finish, can_undo, challenge_id, created_at, created_by, deadline, dealt_by, difficulty, elapsed_ms, end_reason,
        expires_at, foundations, goal, hint_limit, hints, hints_allowed, hints_granted, hints_left, id, legal_moves, metadata,
        move_limit, moves, moves_left, pass, paused, peek, peeked, player, recycles_left, rules, score, scouted, scouting,
        seed, status, stock, tableau, undo_limit, undo_scouts, undos, undos_granted, undos_left, variant, version, waste,
        waste_fan, winnable]
    GameUpdate:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        game:
          $ref: '#/components/schemas/Game'
      required: [events, game]
    Variant:
      type: object
      properties:
        name:
          $ref: '#/components/schemas/VariantName'
        description:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
      required: [description, name, rules]
    Variants:
      type: object
      properties:
        variants:
          type: array
          items:
            $ref: '#/components/schemas/Variant'
      required: [variants]
    GameNumber:
      type: object
      properties:
        program:
          type: string
          description: |-
            Whose numbering it is.

            Today: `pysolfc`, `kpat`, `greenfelt`, `microsoft`, `shootme`.
          x-extensible-enum: [pysolfc, kpat, greenfelt, microsoft, shootme]
        value:
          type: string
          maxLength: 128
          description: As that program shows it.
      required: [program, value]
      additionalProperties: false
    RuleOverrides:
      type: object
      properties:
        draw:
          type: [integer, 'null']
          minimum: 1
          maximum: 3
          description: Cards turned at a time.
        passes:
          type: [integer, 'null']
          minimum: 1
          maximum: 99
          description: 'Trips through the stock. Here `null` is a value: no limit.'
        reshuffle:
          type: [boolean, 'null']
          description: A recycle shuffles the waste. Needs a limit on `passes`.
        blind_draw:
          type: [boolean, 'null']
          description: Only the waste's top card is ever shown.
        partial_runs:
          type: [boolean, 'null']
          description: Part of a run may move between piles.
        take_back:
          type: [boolean, 'null']
          description: A foundation's top card may return to the tableau.
        thoughtful:
          type: [boolean, 'null']
          description: Every card is shown. Not with `blind_draw`.
        undo:
          type: [boolean, 'null']
          description: Moves can be undone.
        scoring:
          anyOf:
          - $ref: '#/components/schemas/Scoring'
          - type: 'null'
          description: The scoring system.
      additionalProperties: false
    PlayerReference:
      type: object
      properties:
        id:
          type: [string, 'null']
          maxLength: 200
          description: A player who exists, guest or not.
        subject:
          type: [string, 'null']
          description: 'In place of `id`: their token''s `sub`.'
        issuer:
          type: [string, 'null']
          maxLength: 200
          description: 'With `subject`: its `iss`. Leave it out for tokens signed with the site''s player secret.'
        name:
          type: [string, 'null']
          maxLength: 200
          description: 'With `subject`: their name, if they have not signed in before.'
      additionalProperties: false
    NewGame:
      type: object
      properties:
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        winnable:
          type: [boolean, 'null']
          description: Have the server choose a deal that it has proved winnable. Not with a deal of your own.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: Implies `winnable`.
        seed:
          description: The same seed always gives the same deal. A whole number is taken too, and means its decimal string.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          x-precisely:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        deck:
          allOf:
          - $ref: '#/components/schemas/NewGameDeck'
          description: Top card first.
        import:
          type: [string, 'null']
          maxLength: 16384
          description: 'A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`.'
        number:
          anyOf:
          - $ref: '#/components/schemas/GameNumber'
          - type: 'null'
          description: Another program's game number. Kept as a `deck`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        hints:
          type: [boolean, 'null']
          description: 'Allow hints. Default: true.'
        hint_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many hints are given. Default: any number.'
        peek:
          type: [boolean, 'null']
          description: 'Allow hints that use the hidden cards. Default: true.'
        time_limit_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 604800
          description: From the deal on. The game then cannot be paused.
        metadata:
          allOf:
          - $ref: '#/components/schemas/NewGameMetadata'
          description: Up to 10 strings of your own. They come back with the result.
        player:
          anyOf:
          - $ref: '#/components/schemas/PlayerReference'
          - type: 'null'
          description: 'With the organiser''s key: whose game it is.'
      additionalProperties: false
    GameWithTokens:
      type: object
      properties:
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/TableauPile'
          description: '`t1` to `t7`.'
        stock:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: The last is turned next.
        waste:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: Only the last plays.
        waste_fan:
          type: integer
          description: How many cards of the latest draw still lie on the waste; at least 1 unless it is empty.
        pass:
          type: integer
          description: The trip through the stock, from 1.
        recycles_left:
          type: [integer, 'null']
          description: '`null` is no limit.'
        version:
          type: integer
          description: Rises by one with each accepted action, and when time runs out.
        status:
          type: string
          description: |-
            When `stuck`, only `undo` and `resign` are accepted.

            Today: `playing`, `stuck`, `won`, `lost`.
          x-extensible-enum: [playing, stuck, won, lost]
        end_reason:
          type: [string, 'null']
          x-extensible-enum: [complete, no_moves, resigned, time_up, goal_reached, move_limit]
          description: 'Today: `complete`, `no_moves`, `resigned`, `time_up`, `goal_reached`, `move_limit`.'
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        seed:
          type: [string, 'null']
          description: '`null` while it is secret, and for a game dealt from a `deck`.'
        foundations:
          $ref: '#/components/schemas/Foundations'
        score:
          type: [integer, 'null']
          description: '`null` under the scoring `none`.'
        moves:
          type: integer
          description: The draws, recycles and card moves that stand.
        undos:
          type: integer
        hints:
          type: integer
        elapsed_ms:
          type: integer
          description: By the server's clock, from the deal to now or the end, less any pauses.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Every legal `move`, `draw` and `recycle`. Empty unless `playing`.
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        moves_left:
          type: [integer, 'null']
          description: What remains of `move_limit`. A move that was undone stays spent.
        undo_limit:
          type: [integer, 'null']
          description: Grants included.
        undos_left:
          type: [integer, 'null']
          description: What remains of `undo_limit`. At 0, `can_undo` is false.
        scouting:
          $ref: '#/components/schemas/Scouting'
        scouted:
          type: integer
          description: Undos of a move that showed a card.
        undo_scouts:
          type: boolean
          description: Whether the next undo would add to `scouted`.
        can_undo:
          type: boolean
        can_finish:
          type: boolean
          description: Whether `finish` is accepted. It then always wins.
        id:
          type: string
        player:
          anyOf:
          - $ref: '#/components/schemas/PlayerName'
          - type: 'null'
          description: Whose game it is.
        created_by:
          type: string
          x-extensible-enum: [organiser, player, anonymous]
          description: 'Today: `organiser`, `player`, `anonymous`.'
        dealt_by:
          type: string
          description: |-
            `creator` if a request gave the seed or the deck.

            Today: `server`, `creator`.
          x-extensible-enum: [server, creator]
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given. Everyone who can read the game sees it.
        hints_allowed:
          type: boolean
        hint_limit:
          type: [integer, 'null']
          description: Grants included.
        hints_left:
          type: [integer, 'null']
          description: What remains of `hint_limit`.
        hints_granted:
          type: integer
        undos_granted:
          type: integer
        winnable:
          type: boolean
          description: The deal was proved winnable before it was dealt. False says nothing of it.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: If the service chose the deal for it.
        peek:
          type: boolean
          description: Whether a hint may use hidden cards.
        peeked:
          type: boolean
          description: Whether a hint has used hidden cards.
        paused:
          type: boolean
          description: Its clock stands still, until it is resumed or an action is accepted.
        challenge_id:
          type: [string, 'null']
          description: The challenge that this is an attempt at, or practice for.
        deadline:
          type: [string, 'null']
          format: date-time
          description: When it runs out of time.
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: Each accepted action puts it off.
        token:
          type: string
          description: Plays the game. Keep it secret.
        watch_token:
          type: string
          description: Only reads the game.
      required: [can_finish, can_undo, challenge_id, created_at, created_by, deadline, dealt_by, difficulty, elapsed_ms, end_reason,
        expires_at, foundations, goal, hint_limit, hints, hints_allowed, hints_granted, hints_left, id, legal_moves, metadata,
        move_limit, moves, moves_left, pass, paused, peek, peeked, player, recycles_left, rules, score, scouted, scouting,
        seed, status, stock, tableau, token, undo_limit, undo_scouts, undos, undos_granted, undos_left, variant, version,
        waste, waste_fan, watch_token, winnable]
    GameProblem:
      allOf:
      - $ref: '#/components/schemas/Problem'
      - type: object
        properties:
          game:
            $ref: '#/components/schemas/Game'
    MovesRequest:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          minItems: 1
          maxItems: 1000
          description: Applied in order.
        version:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: The version that the moves were chosen at. If stale, nothing is applied.
      required: [moves]
      additionalProperties: false
    MovesResult:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        game:
          $ref: '#/components/schemas/Game'
        applied:
          type: integer
          description: Fewer than were sent if one of them ended the game.
      required: [applied, events, game]
    ScoreItem:
      type: object
      properties:
        name:
          type: string
        count:
          type: integer
        points:
          type: integer
          description: For all `count` of them.
      required: [count, name, points]
    Score:
      type: object
      properties:
        points:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/ScoreItem'
      required: [items, points]
    Scores:
      type: object
      properties:
        vegas:
          $ref: '#/components/schemas/Score'
        windows:
          $ref: '#/components/schemas/Score'
        windows-timed:
          $ref: '#/components/schemas/Score'
      required: [vegas, windows, windows-timed]
    GameRecord:
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        goal:
          $ref: '#/components/schemas/Goal'
          description: Left out if it is `win`.
        move_limit:
          type: integer
        undo_limit:
          type: integer
          description: Grants included.
        scouting:
          $ref: '#/components/schemas/Scouting'
          description: Left out if it is `allowed`.
        seed:
          type: string
          description: Left out while the deal is secret.
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In place of `seed`, for a game dealt from a deck.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Every accepted action, undos included.
        elapsed_ms:
          type: integer
        time_up:
          type: boolean
          description: Present if the game then ran out of time.
      required: [elapsed_ms, moves, rules, variant]
    Events:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required: [events]
    ReplayedGame:
      type: object
      properties:
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/TableauPile'
          description: '`t1` to `t7`.'
        stock:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: The last is turned next.
        waste:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: Only the last plays.
        waste_fan:
          type: integer
          description: How many cards of the latest draw still lie on the waste; at least 1 unless it is empty.
        pass:
          type: integer
          description: The trip through the stock, from 1.
        recycles_left:
          type: [integer, 'null']
          description: '`null` is no limit.'
        version:
          type: integer
          description: Rises by one with each accepted action, and when time runs out.
        status:
          type: string
          description: |-
            When `stuck`, only `undo` and `resign` are accepted.

            Today: `playing`, `stuck`, `won`, `lost`.
          x-extensible-enum: [playing, stuck, won, lost]
        end_reason:
          type: [string, 'null']
          x-extensible-enum: [complete, no_moves, resigned, time_up, goal_reached, move_limit]
          description: 'Today: `complete`, `no_moves`, `resigned`, `time_up`, `goal_reached`, `move_limit`.'
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        seed:
          type: [string, 'null']
          description: '`null` while it is secret, and for a game dealt from a `deck`.'
        foundations:
          $ref: '#/components/schemas/Foundations'
        score:
          type: [integer, 'null']
          description: '`null` under the scoring `none`.'
        moves:
          type: integer
          description: The draws, recycles and card moves that stand.
        undos:
          type: integer
        hints:
          type: integer
        elapsed_ms:
          type: integer
          description: By the server's clock, from the deal to now or the end, less any pauses.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Every legal `move`, `draw` and `recycle`. Empty unless `playing`.
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        moves_left:
          type: [integer, 'null']
          description: What remains of `move_limit`. A move that was undone stays spent.
        undo_limit:
          type: [integer, 'null']
          description: Grants included.
        undos_left:
          type: [integer, 'null']
          description: What remains of `undo_limit`. At 0, `can_undo` is false.
        scouting:
          $ref: '#/components/schemas/Scouting'
        scouted:
          type: integer
          description: Undos of a move that showed a card.
        undo_scouts:
          type: boolean
          description: Whether the next undo would add to `scouted`.
        can_undo:
          type: boolean
        can_finish:
          type: boolean
          description: Whether `finish` is accepted. It then always wins.
      required: [can_finish, can_undo, elapsed_ms, end_reason, foundations, goal, hints, legal_moves, move_limit, moves, moves_left,
        pass, recycles_left, rules, score, scouted, scouting, seed, status, stock, tableau, undo_limit, undo_scouts, undos,
        undos_left, variant, version, waste, waste_fan]
    ReplayedGameProblem:
      allOf:
      - $ref: '#/components/schemas/Problem'
      - type: object
        properties:
          game:
            $ref: '#/components/schemas/ReplayedGame'
    RecordRequest:
      type: object
      properties:
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        seed:
          description: The same seed always gives the same deal. A whole number is taken too, and means its decimal string.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          x-precisely:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        deck:
          allOf:
          - $ref: '#/components/schemas/RecordRequestDeck'
          description: Top card first.
        import:
          type: [string, 'null']
          maxLength: 16384
          description: 'A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`.'
        number:
          anyOf:
          - $ref: '#/components/schemas/GameNumber'
          - type: 'null'
          description: Another program's game number. Kept as a `deck`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        moves:
          allOf:
          - $ref: '#/components/schemas/RecordRequestMoves'
          description: Every action from the deal on.
        elapsed_ms:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000000000
          description: 'How long the game took, for timed scoring. Default: 0.'
        time_up:
          type: [boolean, 'null']
          description: The game ran out of time after these moves.
        times:
          allOf:
          - $ref: '#/components/schemas/RecordRequestTimes'
          description: Ignored. An entry's record has it, for the organiser.
        player:
          anyOf:
          - $ref: '#/components/schemas/PlayerName'
          - type: 'null'
          description: Ignored. An entry's record has it.
      additionalProperties: false
    ReplayResult:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        game:
          $ref: '#/components/schemas/ReplayedGame'
        applied:
          type: integer
      required: [applied, events, game]
    DealPackRequest:
      type: object
      properties:
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        winnable:
          type: [boolean, 'null']
          description: Have the server choose a deal that it has proved winnable. Not with a deal of your own.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: Implies `winnable`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        count:
          type: [integer, 'null']
          minimum: 1
          maximum: 50
          description: 'Default: 1.'
      additionalProperties: false
    PackedDeal:
      type: object
      properties:
        seed:
          type: string
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Top card first.
      required: [deck, seed]
    DealPack:
      type: object
      properties:
        deals:
          type: array
          items:
            $ref: '#/components/schemas/PackedDeal'
      required: [deals]
    Verdict:
      type: string
      description: '`winnable` and `unwinnable` are proved. `unknown` means that time ran out.'
      x-extensible-enum: [winnable, unwinnable, unknown]
    HintRequest:
      type: object
      properties:
        peek:
          type: [boolean, 'null']
          description: Use the hidden cards too. The game then counts as it stands now, and as not won.
      additionalProperties: false
    Hint:
      type: object
      properties:
        move:
          anyOf:
          - $ref: '#/components/schemas/Action'
          - type: 'null'
          description: One of `legal_moves`, or `null` when nothing helps.
        reason:
          type: [string, 'null']
          description: 'Without `peek`: why, as a code such as `turns_card_up` or `frees_pile`. `null` when `move` is. docs/hints.md
            lists the codes, and more may come.'
        version:
          type: integer
          description: The version of the game that the hint is for.
        verdict:
          $ref: '#/components/schemas/Verdict'
          description: With `peek`.
        deal_verdict:
          $ref: '#/components/schemas/Verdict'
          description: 'With a `null` for `undos_to_win`: whether the deal could be won from its start.'
        undos_to_win:
          type: [integer, 'null']
          description: 'With `unwinnable`: how many undos lead back to a game that can be won, if any do.'
      required: [move, version]
    Position:
      type: object
      description: A game part of the way through, as a `thoughtful` game shows it. Its other fields are passed over.
      required: [tableau]
      properties:
        tableau:
          type: array
          minItems: 7
          maxItems: 7
          items:
            type: object
            properties:
              down:
                type: array
                items:
                  $ref: '#/components/schemas/Card'
                maxItems: 52
              up:
                type: array
                items:
                  $ref: '#/components/schemas/Card'
                maxItems: 52
          description: Each pile's cards, bottom first.
        stock:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          maxItems: 52
          description: The next card last.
        waste:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          maxItems: 52
          description: The top card last.
        foundations:
          type: object
          properties:
            C:
              type: array
              items:
                $ref: '#/components/schemas/Card'
              maxItems: 52
            D:
              type: array
              items:
                $ref: '#/components/schemas/Card'
              maxItems: 52
            H:
              type: array
              items:
                $ref: '#/components/schemas/Card'
              maxItems: 52
            S:
              type: array
              items:
                $ref: '#/components/schemas/Card'
              maxItems: 52
        pass:
          type: integer
          minimum: 1
          description: 'The trip through the stock. Default: 1.'
        rules:
          $ref: '#/components/schemas/RuleOverrides'
    SolutionRequest:
      type: object
      properties:
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        seed:
          description: The same seed always gives the same deal. A whole number is taken too, and means its decimal string.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          x-precisely:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        deck:
          allOf:
          - $ref: '#/components/schemas/SolutionRequestDeck'
          description: Top card first.
        import:
          type: [string, 'null']
          maxLength: 16384
          description: A deal or a position as text, in a format of another program.
        number:
          anyOf:
          - $ref: '#/components/schemas/GameNumber'
          - type: 'null'
          description: Another program's game number. Kept as a `deck`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        moves:
          allOf:
          - $ref: '#/components/schemas/SolutionRequestMoves'
          description: Every action from the deal on.
        elapsed_ms:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000000000
          description: 'How long the game took, for timed scoring. Default: 0.'
        time_up:
          type: [boolean, 'null']
          description: The game ran out of time after these moves.
        times:
          allOf:
          - $ref: '#/components/schemas/SolutionRequestTimes'
          description: Ignored. An entry's record has it, for the organiser.
        player:
          anyOf:
          - $ref: '#/components/schemas/PlayerName'
          - type: 'null'
          description: Ignored. An entry's record has it.
        position:
          anyOf:
          - $ref: '#/components/schemas/Position'
          - type: 'null'
          description: In place of a deal and `moves`. Its own `rules` apply, unless `variant` is given.
        budget_ms:
          type: [integer, 'null']
          minimum: 1
          maximum: 10000
          description: 'How long to search. Default: 1000.'
        shortest:
          type: [boolean, 'null']
          description: 'Spend the budget on a shorter line: fewer actions, not counting recycles.'
        verdict_only:
          type: [boolean, 'null']
          description: Leave `moves` empty, which is quicker.
        replay:
          type: [boolean, 'null']
          description: Add `start` and `events`, from which the line can be shown.
      additionalProperties: false
    Solution:
      type: object
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: With `winnable`, they win from the position. Otherwise, or with `verdict_only`, empty.
        start:
          $ref: '#/components/schemas/ReplayedGame'
          description: 'With `replay`: the game before `moves`.'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: 'With `replay`: what `moves` do to it.'
        proved_shortest:
          type: boolean
          description: 'With `shortest`: whether it is proved that no win is shorter. Never with a `goal` or a `move_limit`.'
      required: [moves, verdict]
    GradeRequest:
      type: object
      properties:
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        seed:
          description: The same seed always gives the same deal. A whole number is taken too, and means its decimal string.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          x-precisely:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        deck:
          allOf:
          - $ref: '#/components/schemas/GradeRequestDeck'
          description: Top card first.
        import:
          type: [string, 'null']
          maxLength: 16384
          description: 'A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`.'
        number:
          anyOf:
          - $ref: '#/components/schemas/GameNumber'
          - type: 'null'
          description: Another program's game number. Kept as a `deck`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        budget_ms:
          type: [integer, 'null']
          minimum: 1
          maximum: 10000
          description: 'How long to search for the verdict. Default: 1000.'
      additionalProperties: false
    Grade:
      type: object
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: '`null` unless it is `winnable`.'
      required: [difficulty, verdict]
    ReviewStep:
      type: object
      properties:
        version:
          type: integer
          description: The version of the game at this position.
        chance:
          type: number
          description: Of winning from here with good play, from 0 to 1, by what the player had seen.
      required: [chance, version]
    Mistake:
      type: object
      properties:
        version:
          type: integer
          description: The version that the action made. It was chosen at the one before.
        move:
          $ref: '#/components/schemas/Action'
          description: What was played.
        better:
          $ref: '#/components/schemas/Action'
          description: What should have been.
        reason:
          type: string
          description: Why `better` is, as the code of a hint's `reason`. docs/hints.md lists them, and more may come.
        loss:
          type: number
          description: The chance that it gave away.
        grade:
          type: string
          description: |-
            From a `loss` of 0.05, 0.1 and 0.2.

            Today: `inaccuracy`, `mistake`, `blunder`.
          x-extensible-enum: [inaccuracy, mistake, blunder]
      required: [better, grade, loss, move, reason, version]
    Review:
      type: object
      properties:
        measure:
          type: string
          description: |-
            `cards` is for Vegas scoring with no lesser goal. `chance`, `loss` and `luck` are then shares of the 52 cards, and a grade takes a quarter of the `loss`.

            Today: `win`, `cards`.
          x-extensible-enum: [win, cards]
        steps:
          type: array
          items:
            $ref: '#/components/schemas/ReviewStep'
          description: Each position from the deal on, without those that were undone.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Mistake'
          description: In order. Only what the player had seen is held against them.
        accuracy:
          type: number
          description: From 0 to 100.
        luck:
          type: number
          description: The chance that the hidden cards gave or took, from -1 to 1.
        winnable:
          type: [boolean, 'null']
          description: Whether the deal could be won with every card known. `null` if that was not proved.
        lost_at:
          type: [integer, 'null']
          description: The version of the action that made the game unwinnable. `null` if none did, or that was not proved.
        unlucky:
          type: boolean
          description: 'The action at `lost_at` was no mistake: it lost only because of where the hidden cards lay.'
      required: [accuracy, lost_at, luck, measure, mistakes, steps, unlucky, winnable]
    Naming:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. It need not be unique.
      required: [name]
      additionalProperties: false
    NewGuest:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'The player''s own text: escape it.'
        token:
          type: string
          description: The guest's only credential. It is not shown again.
      required: [id, name, token]
    OfflineStats:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
      required: [played, won]
    MatchStats:
      type: object
      properties:
        played:
          type: integer
          description: Matches that began, and have ended.
        won:
          type: integer
      required: [played, won]
    Stats:
      type: object
      properties:
        played:
          type: integer
          description: Games that have ended, or expired after an action.
        won:
          type: integer
        best_time_ms:
          type: [integer, 'null']
          description: Of the games in `variants`.
        offline:
          $ref: '#/components/schemas/OfflineStats'
          description: Games that were handed in as records. They count nowhere else.
        matches:
          $ref: '#/components/schemas/MatchStats'
          description: They count nowhere else.
        vegas_balance:
          type: integer
          description: The sum of the scores of the games in `variants` that had Vegas scoring.
        variants:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/VariantStats'
          description: By name. Only games under a variant's own rules, with the goal `win`, count here.
        series:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeriesStats'
          description: By name.
        ladders:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/LadderStats'
          description: By name.
      required: [best_time_ms, ladders, matches, offline, played, series, variants, vegas_balance, won]
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'The player''s own text: escape it.'
        guest:
          type: boolean
          description: Also true of a provider's anonymous user.
        banned:
          type: boolean
        reason:
          type: string
          description: 'Only for the organiser: why they are banned, if that was given.'
        name_locked:
          type: boolean
          description: 'They cannot rename themselves: the organiser locked it, or the site''s `names` is `signed`.'
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: Each use of the player's token puts it off.
        subject:
          type: [string, 'null']
          description: The `sub` that they signed in with. `null` for a guest.
        issuer:
          type: [string, 'null']
          description: Who signed them in. `null` for a guest, and for the site's own player secret.
        merged_into:
          type: [string, 'null']
          description: 'For a guest: the account that has taken over their results.'
        stats:
          $ref: '#/components/schemas/Stats'
          description: Without games on a deal that the player chose. A game counts up to its first peek.
      required: [banned, created_at, expires_at, guest, id, issuer, merged_into, name, name_locked, stats, subject]
    PlayerGames:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameWithTokens'
          description: The newest first.
      required: [games, has_more]
    ExportedGame:
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        goal:
          $ref: '#/components/schemas/Goal'
          description: Left out if it is `win`.
        move_limit:
          type: integer
        undo_limit:
          type: integer
          description: Grants included.
        scouting:
          $ref: '#/components/schemas/Scouting'
          description: Left out if it is `allowed`.
        seed:
          type: string
          description: Left out while the deal is secret.
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In place of `seed`, for a game dealt from a deck.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Every accepted action, undos included.
        elapsed_ms:
          type: integer
        time_up:
          type: boolean
          description: Present if the game then ran out of time.
        id:
          type: string
        status:
          type: string
        metadata:
          type: object
          additionalProperties:
            type: string
        created_at:
          type: string
          format: date-time
      required: [created_at, elapsed_ms, id, metadata, moves, rules, status, variant]
    ExportedEntry:
      type: object
      properties:
        challenge_id:
          type: string
        won:
          type: boolean
        cards:
          type: integer
        score:
          type: [integer, 'null']
        moves:
          type: integer
        elapsed_ms:
          type: integer
        suspect:
          type: boolean
        undos:
          type: integer
        scouted:
          type: integer
        hints:
          type: integer
        hints_granted:
          type: integer
        undos_granted:
          type: integer
        finished_at:
          type: string
          format: date-time
        disqualified:
          type: boolean
        reason:
          type: [string, 'null']
        record:
          $ref: '#/components/schemas/GameRecord'
      required: [cards, challenge_id, disqualified, elapsed_ms, finished_at, hints, hints_granted, moves, reason, record,
        score, scouted, suspect, undos, undos_granted, won]
    ExportedResult:
      type: object
      properties:
        contest:
          type: string
          description: '`series-` and its name, or `tournament-` and its id.'
        round:
          type: string
          description: A day's date, or a round's id. `earlier` is the sum of days whose months have expired.
        played:
          type: integer
          description: 1, except for `earlier`.
        wins:
          type: integer
        won:
          type: boolean
        cards:
          type: integer
        elapsed_ms:
          type: integer
      required: [cards, contest, elapsed_ms, played, round, wins, won]
    Exclusion:
      type: object
      properties:
        tournament:
          type: string
          description: Its id.
        series:
          type: string
          description: Its name.
        reason:
          type: [string, 'null']
      required: [reason]
    ExportedGroup:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        size:
          type: integer
      required: [id, name, size]
    PlayerExport:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        games:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGame'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/ExportedEntry'
          description: The player's best attempt at each challenge.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/ExportedResult'
          description: What standings add up. These outlive the entries.
        exclusions:
          type: array
          items:
            $ref: '#/components/schemas/Exclusion'
          description: What they have been put out of, if anything.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGroup'
        matches:
          type: array
          items:
            $ref: '#/components/schemas/MatchRecord'
      required: [entries, games, groups, matches, player, standings]
    MergeRequest:
      type: object
      properties:
        guest_token:
          type: string
          maxLength: 200
          description: The guest's `token`. It stops working.
      required: [guest_token]
      additionalProperties: false
    Players:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required: [has_more, players]
    Moderation:
      type: object
      properties:
        name:
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          description: A new name. It sets `name_locked` unless that is given.
        name_locked:
          type: [boolean, 'null']
          description: Neither the player nor their signed token can change the name.
        banned:
          type: [boolean, 'null']
          description: A banned player is on no leaderboard, and cannot create or enter a challenge.
        reason:
          type: [string, 'null']
          minLength: 1
          maxLength: 500
          description: 'With `banned: true`: why. Only the organiser sees it. It goes when the ban is lifted, or the player
            erased.'
      additionalProperties: false
    Erasures:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        erasures:
          type: array
          items:
            type: string
            pattern: ^erased_([a-z2-7]{16})_([0-9]{13})$
          description: The newest first. Each is a hash and a time.
      required: [erasures, has_more]
    ErasuresToRepeat:
      type: object
      properties:
        erasures:
          allOf:
          - $ref: '#/components/schemas/ErasuresToRepeatErasures'
          description: From the service's log, or `GET /v1/erasures`.
      additionalProperties: false
    ErasedAgain:
      type: object
      properties:
        erased:
          type: integer
          description: How many players that erased.
      required: [erased]
    LadderStats:
      type: object
      properties:
        rating:
          type: integer
          description: A new player has 1500.
        provisional:
          type: boolean
          description: They have had fewer than 10 rated races.
        played:
          type: integer
          description: Rated races.
        won:
          type: integer
          description: Those in which they did better than every rival.
      required: [played, provisional, rating, won]
    SeriesStats:
      type: object
      properties:
        played:
          type: integer
          description: Games that have ended, or expired after an action.
        won:
          type: integer
        best_time_ms:
          type: [integer, 'null']
        current_streak:
          type: integer
          description: Challenge dates won in a row, up to today or yesterday.
        longest_streak:
          type: integer
      required: [best_time_ms, current_streak, longest_streak, played, won]
    VariantStats:
      type: object
      properties:
        played:
          type: integer
          description: Games that have ended, or expired after an action.
        won:
          type: integer
        best_time_ms:
          type: [integer, 'null']
        fewest_moves:
          type: [integer, 'null']
          description: In a win.
        best_score:
          type: [integer, 'null']
        current_streak:
          type: integer
          description: Games won in a row.
        longest_streak:
          type: integer
      required: [best_score, best_time_ms, current_streak, fewest_moves, longest_streak, played, won]
    MyDay:
      type: object
      properties:
        date:
          type: string
          description: As YYYY-MM-DD.
        result:
          type: string
          description: |-
            `made_up` is a past day that was won as practice. It adds to no board or streak.

            Today: `won`, `played`, `made_up`, `excused`, `voided`.
          x-extensible-enum: [won, played, made_up, excused, voided]
      required: [date, result]
    MyDays:
      type: object
      properties:
        days:
          type: array
          items:
            $ref: '#/components/schemas/MyDay'
          description: Each day of the month that has a result, in order.
      required: [days]
    OfflineGame:
      type: object
      properties:
        counted:
          type: boolean
          description: False if the player had already handed in a game on this deal, under these rules.
        won:
          type: boolean
        offline:
          $ref: '#/components/schemas/OfflineStats'
          description: The player's totals now.
      required: [counted, offline, won]
    NewChallenge:
      type: object
      properties:
        seed:
          description: The same seed always gives the same deal. A whole number is taken too, and means its decimal string.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          x-precisely:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        deck:
          allOf:
          - $ref: '#/components/schemas/NewChallengeDeck'
          description: Top card first.
        import:
          type: [string, 'null']
          maxLength: 16384
          description: 'A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`.'
        number:
          anyOf:
          - $ref: '#/components/schemas/GameNumber'
          - type: 'null'
          description: Another program's game number. Kept as a `deck`.
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        winnable:
          type: [boolean, 'null']
          description: Have the server choose a deal that it has proved winnable. Not with a deal of your own.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: Implies `winnable`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        title:
          type: [string, 'null']
          minLength: 1
          maxLength: 100
          description: For players to see.
        rank_by:
          type: [string, 'null']
          description: |-
            By `time` and `moves`, the goal and then more cards come first. Default: `time`.

            Today: `time`, `moves`, `score`.
          x-extensible-enum: [time, moves, score]
        attempts:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: 'For each player, whose best is ranked. Default: 1.'
        time_limit_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 604800
          description: 'For each attempt. Default: 3600.'
        hints:
          type: [boolean, 'null']
          description: 'Allow fair hints. Default: false, but true with a `hint_limit`.'
        hint_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'For each attempt, and each practice game. Default: any number.'
        peek:
          type: [boolean, 'null']
          description: 'Allow peeking hints in practice. A ranked attempt never gets one. Default: true.'
        guests:
          type: [boolean, 'null']
          description: 'Admit guests. Default: true.'
        rank_suspect:
          type: [boolean, 'null']
          description: 'Rank wins of under 150 ms a move. Default: false, but true in a player''s challenge.'
        opens_at:
          type: [string, 'null']
          format: date-time
          description: 'Default: now.'
        closes_at:
          type: [string, 'null']
          format: date-time
          description: 'No attempt begins from then on. Default: a day after `opens_at`.'
        seats:
          type: [integer, 'null']
          minimum: 2
          maximum: 50
          description: 'Makes it a race, which ends once every seat''s attempts have. Default: as many as `players` names.'
        players:
          allOf:
          - $ref: '#/components/schemas/NewChallengePlayers'
          description: The only players who may enter. Only the organiser can name them by `subject`.
        start:
          type: [string, 'null']
          description: '`together`: the race is `waiting` until it is started, or `closes_at`. Default: `anytime`.'
          x-extensible-enum: [anytime, together]
      additionalProperties: false
    Challenge:
      type: object
      properties:
        title:
          type: [string, 'null']
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        winnable:
          type: boolean
          description: The goal is proved to be within reach.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        rank_by:
          type: string
          x-extensible-enum: [time, moves, score]
          description: 'Today: `time`, `moves`, `score`.'
        attempts:
          type: integer
        time_limit_seconds:
          type: integer
        hints:
          type: boolean
        hint_limit:
          type: [integer, 'null']
        undo_limit:
          type: [integer, 'null']
        peek:
          type: boolean
          description: Whether practice may use peeking hints.
        guests:
          type: boolean
        rank_suspect:
          type: boolean
        id:
          type: string
        series:
          type: [string, 'null']
        date:
          type: [string, 'null']
          description: The series' day, as YYYY-MM-DD.
        tournament:
          type: [string, 'null']
          description: The id of the tournament whose round it is.
        tournament_title:
          type: [string, 'null']
        round:
          type: [integer, 'null']
          description: Its place in that tournament, from 1.
        ladder:
          type: [string, 'null']
          description: The name of the ladder whose race it is.
        seats:
          type: [integer, 'null']
          description: If it is a race.
        start:
          type: string
          x-extensible-enum: [anytime, together]
          description: 'Today: `anytime`, `together`.'
        rematch_id:
          type: [string, 'null']
        creator:
          $ref: '#/components/schemas/PlayerName'
          description: If a player made it. Not in a notice.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerName'
          description: If only these may enter. Not in a notice.
        status:
          type: string
          description: |-
            A race that starts together is `waiting` until it is started.

            Today: `scheduled`, `open`, `closed`, `waiting`.
          x-extensible-enum: [scheduled, open, closed, waiting]
        voided:
          type: boolean
          description: It admits nobody, and counts in no standings or streak.
        par:
          type: [integer, 'null']
          description: 'If `winnable`: the fewest moves known to reach the goal, from the solver or a ranked win. It may fall
            while the challenge runs, and never rises. It is not proved to be the fewest possible.'
        seed:
          type: [string, 'null']
          description: '`null` until `public_at`, whoever chose it.'
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In place of `seed` from `public_at`, if the creator gave a deck.
        dealt_by:
          type: string
          x-extensible-enum: [server, creator]
          description: 'Today: `server`, `creator`.'
        opens_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
        public_at:
          type: string
          format: date-time
          description: When the last attempt must have ended, or in a race did end. From then on the deal can be seen and
            practised.
        expires_at:
          type: string
          format: date-time
        entrants:
          type: integer
          description: Players who have begun an attempt.
        winners:
          type: integer
          description: Players ranked with a win.
        win_rate:
          type: [number, 'null']
          description: '`winners` over `entrants`, from 0 to 1.'
        attempts_left:
          type: integer
          description: 'With a player''s token: how many more they may begin.'
        finishers:
          type: integer
          description: 'For the organiser: players with an attempt that has ended, ranked or not.'
        flagged:
          type: integer
          description: 'For the organiser: wins that are suspect or have a signal, and no ruling.'
      required: [attempts, closes_at, date, dealt_by, difficulty, entrants, expires_at, goal, guests, hint_limit, hints, id,
        ladder, move_limit, opens_at, par, peek, public_at, rank_by, rank_suspect, rematch_id, round, rules, scouting, seats,
        seed, series, start, status, time_limit_seconds, title, tournament, tournament_title, undo_limit, variant, voided,
        win_rate, winnable, winners]
    ChallengePage:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/Challenge'
          description: The newest first.
      required: [challenges, has_more]
    MyEntry:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerName'
        won:
          type: boolean
          description: The goal was reached.
        cards:
          type: integer
          description: On the foundations.
        score:
          type: [integer, 'null']
        moves:
          type: integer
          description: Those undone included.
        elapsed_ms:
          type: integer
        suspect:
          type: boolean
          description: A win of under 150 ms a move.
        undos:
          type: integer
        scouted:
          type: integer
          description: Undos of a move that had shown a card.
        hints:
          type: integer
        hints_granted:
          type: integer
          description: Beyond `hint_limit`, whether used or not.
        undos_granted:
          type: integer
          description: Beyond `undo_limit`, whether used or not.
        finished_at:
          type: string
          format: date-time
        rating_change:
          type: [integer, 'null']
          description: In a ladder's race. `null` while it is not rated.
        rank:
          type: [integer, 'null']
          description: '`null` if the entry is suspect and unranked, disqualified or banned.'
        disqualified:
          type: boolean
        reason:
          type: [string, 'null']
          description: What the organiser gave with the last ruling.
        percentile:
          type: [number, 'null']
          description: The percentage of ranked players at or below this rank. The leader has 100.
        share:
          type: string
          description: A line to share. It gives away nothing of the deal.
      required: [cards, disqualified, elapsed_ms, finished_at, hints, hints_granted, moves, percentile, player, rank, reason,
        score, scouted, share, suspect, undos, undos_granted, won]
    MyChallenge:
      type: object
      properties:
        title:
          type: [string, 'null']
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        winnable:
          type: boolean
          description: The goal is proved to be within reach.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        rank_by:
          type: string
          x-extensible-enum: [time, moves, score]
          description: 'Today: `time`, `moves`, `score`.'
        attempts:
          type: integer
        time_limit_seconds:
          type: integer
        hints:
          type: boolean
        hint_limit:
          type: [integer, 'null']
        undo_limit:
          type: [integer, 'null']
        peek:
          type: boolean
          description: Whether practice may use peeking hints.
        guests:
          type: boolean
        rank_suspect:
          type: boolean
        id:
          type: string
        series:
          type: [string, 'null']
        date:
          type: [string, 'null']
          description: The series' day, as YYYY-MM-DD.
        tournament:
          type: [string, 'null']
          description: The id of the tournament whose round it is.
        tournament_title:
          type: [string, 'null']
        round:
          type: [integer, 'null']
          description: Its place in that tournament, from 1.
        ladder:
          type: [string, 'null']
          description: The name of the ladder whose race it is.
        seats:
          type: [integer, 'null']
          description: If it is a race.
        start:
          type: string
          x-extensible-enum: [anytime, together]
          description: 'Today: `anytime`, `together`.'
        rematch_id:
          type: [string, 'null']
        creator:
          $ref: '#/components/schemas/PlayerName'
          description: If a player made it. Not in a notice.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerName'
          description: If only these may enter. Not in a notice.
        status:
          type: string
          description: |-
            A race that starts together is `waiting` until it is started.

            Today: `scheduled`, `open`, `closed`, `waiting`.
          x-extensible-enum: [scheduled, open, closed, waiting]
        voided:
          type: boolean
          description: It admits nobody, and counts in no standings or streak.
        par:
          type: [integer, 'null']
          description: 'If `winnable`: the fewest moves known to reach the goal, from the solver or a ranked win. It may fall
            while the challenge runs, and never rises. It is not proved to be the fewest possible.'
        seed:
          type: [string, 'null']
          description: '`null` until `public_at`, whoever chose it.'
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In place of `seed` from `public_at`, if the creator gave a deck.
        dealt_by:
          type: string
          x-extensible-enum: [server, creator]
          description: 'Today: `server`, `creator`.'
        opens_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
        public_at:
          type: string
          format: date-time
          description: When the last attempt must have ended, or in a race did end. From then on the deal can be seen and
            practised.
        expires_at:
          type: string
          format: date-time
        entrants:
          type: integer
          description: Players who have begun an attempt.
        winners:
          type: integer
          description: Players ranked with a win.
        win_rate:
          type: [number, 'null']
          description: '`winners` over `entrants`, from 0 to 1.'
        attempts_left:
          type: integer
          description: 'With a player''s token: how many more they may begin.'
        finishers:
          type: integer
          description: 'For the organiser: players with an attempt that has ended, ranked or not.'
        flagged:
          type: integer
          description: 'For the organiser: wins that are suspect or have a signal, and no ruling.'
        created:
          type: boolean
          description: The player made it.
        me:
          anyOf:
          - $ref: '#/components/schemas/MyEntry'
          - type: 'null'
          description: '`null` until an attempt has ended.'
      required: [attempts, closes_at, created, date, dealt_by, difficulty, entrants, expires_at, goal, guests, hint_limit,
        hints, id, ladder, me, move_limit, opens_at, par, peek, public_at, rank_by, rank_suspect, rematch_id, round, rules,
        scouting, seats, seed, series, start, status, time_limit_seconds, title, tournament, tournament_title, undo_limit,
        variant, voided, win_rate, winnable, winners]
    MyChallenges:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/MyChallenge'
          description: The latest to open first.
      required: [challenges, has_more]
    EntryRequest:
      type: object
      properties:
        practice:
          type: [boolean, 'null']
          description: Play the deal unranked, once it is public.
      additionalProperties: false
    Entry:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerName'
        won:
          type: boolean
          description: The goal was reached.
        cards:
          type: integer
          description: On the foundations.
        score:
          type: [integer, 'null']
        moves:
          type: integer
          description: Those undone included.
        elapsed_ms:
          type: integer
        suspect:
          type: boolean
          description: A win of under 150 ms a move.
        undos:
          type: integer
        scouted:
          type: integer
          description: Undos of a move that had shown a card.
        hints:
          type: integer
        hints_granted:
          type: integer
          description: Beyond `hint_limit`, whether used or not.
        undos_granted:
          type: integer
          description: Beyond `undo_limit`, whether used or not.
        finished_at:
          type: string
          format: date-time
        rating_change:
          type: [integer, 'null']
          description: In a ladder's race. `null` while it is not rated.
        rank:
          type: integer
      required: [cards, elapsed_ms, finished_at, hints, hints_granted, moves, player, rank, score, scouted, suspect, undos,
        undos_granted, won]
    Leaderboard:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        total:
          type: integer
          description: Ranked players.
        pending:
          type: integer
          description: Attempts that have run out, but are not counted yet.
        final:
          type: boolean
          description: '`public_at` has passed and none is pending. Only a ruling or an erasure can now change it.'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        me:
          anyOf:
          - $ref: '#/components/schemas/MyEntry'
          - type: 'null'
          description: With a player's token. `null` until an attempt has ended.
      required: [entries, final, has_more, pending, total]
    Signal:
      type: object
      properties:
        code:
          type: string
          x-extensible-enum: [unseen_cards, inhuman_pace, too_lucky, same_line]
          description: 'Today: `unseen_cards`, `inhuman_pace`, `too_lucky`, `same_line`.'
        detail:
          type: string
          description: What looks wrong, for a person.
      required: [code, detail]
    ReviewedEntry:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerName'
        won:
          type: boolean
          description: The goal was reached.
        cards:
          type: integer
          description: On the foundations.
        score:
          type: [integer, 'null']
        moves:
          type: integer
          description: Those undone included.
        elapsed_ms:
          type: integer
        suspect:
          type: boolean
          description: A win of under 150 ms a move.
        undos:
          type: integer
        scouted:
          type: integer
          description: Undos of a move that had shown a card.
        hints:
          type: integer
        hints_granted:
          type: integer
          description: Beyond `hint_limit`, whether used or not.
        undos_granted:
          type: integer
          description: Beyond `undo_limit`, whether used or not.
        finished_at:
          type: string
          format: date-time
        rating_change:
          type: [integer, 'null']
          description: In a ladder's race. `null` while it is not rated.
        rank:
          type: [integer, 'null']
          description: '`null` if the entry is suspect and unranked, disqualified or banned.'
        disqualified:
          type: boolean
        reason:
          type: [string, 'null']
          description: What the organiser gave with the last ruling.
        subject:
          type: [string, 'null']
          description: The `sub` that the player signed in with.
        attempts_used:
          type: integer
        banned:
          type: boolean
        signals:
          type: array
          items:
            $ref: '#/components/schemas/Signal'
          description: Of the best attempt. Each is evidence, and never a verdict.
      required: [attempts_used, banned, cards, disqualified, elapsed_ms, finished_at, hints, hints_granted, moves, player,
        rank, reason, score, scouted, signals, subject, suspect, undos, undos_granted, won]
    ReviewedEntries:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        total:
          type: integer
        entries:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedEntry'
          description: The ranked in their order, and then the rest.
      required: [entries, has_more, total]
    RequestTime:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: By the server's clock.
        elapsed_ms:
          type: integer
          description: Since the attempt began.
        actions:
          type: integer
          description: How many of the record's `moves` it held.
      required: [actions, at, elapsed_ms]
    EntryRecord:
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        goal:
          $ref: '#/components/schemas/Goal'
          description: Left out if it is `win`.
        move_limit:
          type: integer
        undo_limit:
          type: integer
          description: Grants included.
        scouting:
          $ref: '#/components/schemas/Scouting'
          description: Left out if it is `allowed`.
        seed:
          type: string
          description: Left out while the deal is secret.
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In place of `seed`, for a game dealt from a deck.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Every accepted action, undos included.
        elapsed_ms:
          type: integer
        time_up:
          type: boolean
          description: Present if the game then ran out of time.
        player:
          $ref: '#/components/schemas/PlayerName'
        times:
          type: array
          items:
            $ref: '#/components/schemas/RequestTime'
          description: 'For the organiser: each request of the attempt.'
      required: [elapsed_ms, moves, player, rules, variant]
    Ruling:
      type: object
      properties:
        disqualified:
          type: boolean
          description: False reinstates the entry, and ranks it even if it is suspect.
        reason:
          type: [string, 'null']
          minLength: 1
          maxLength: 500
          description: The player sees it. It replaces any earlier one.
      required: [disqualified]
      additionalProperties: false
    PlayerEntry:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerName'
        won:
          type: boolean
          description: The goal was reached.
        cards:
          type: integer
          description: On the foundations.
        score:
          type: [integer, 'null']
        moves:
          type: integer
          description: Those undone included.
        elapsed_ms:
          type: integer
        suspect:
          type: boolean
          description: A win of under 150 ms a move.
        undos:
          type: integer
        scouted:
          type: integer
          description: Undos of a move that had shown a card.
        hints:
          type: integer
        hints_granted:
          type: integer
          description: Beyond `hint_limit`, whether used or not.
        undos_granted:
          type: integer
          description: Beyond `undo_limit`, whether used or not.
        finished_at:
          type: string
          format: date-time
        rating_change:
          type: [integer, 'null']
          description: In a ladder's race. `null` while it is not rated.
        rank:
          type: [integer, 'null']
          description: '`null` if the entry is suspect and unranked, disqualified or banned.'
        disqualified:
          type: boolean
        reason:
          type: [string, 'null']
          description: What the organiser gave with the last ruling.
        subject:
          type: [string, 'null']
          description: The `sub` that the player signed in with.
        attempts_used:
          type: integer
        banned:
          type: boolean
        signals:
          type: array
          items:
            $ref: '#/components/schemas/Signal'
          description: Of the best attempt. Each is evidence, and never a verdict.
        challenge:
          $ref: '#/components/schemas/Challenge'
      required: [attempts_used, banned, cards, challenge, disqualified, elapsed_ms, finished_at, hints, hints_granted, moves,
        player, rank, reason, score, scouted, signals, subject, suspect, undos, undos_granted, won]
    PlayerEntryPage:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/PlayerEntry'
          description: The latest challenge to open is first.
        exclusions:
          type: array
          items:
            $ref: '#/components/schemas/Exclusion'
          description: All that they have been put out of.
      required: [entries, exclusions, has_more]
    WideRuling:
      type: object
      properties:
        disqualified:
          type: boolean
          description: False reinstates those that are disqualified.
        reason:
          type: [string, 'null']
          minLength: 1
          maxLength: 500
          description: The player sees it. It replaces any earlier one.
        tournament:
          type: [string, 'null']
          maxLength: 200
          description: Only the rounds of the tournament with this id.
        series:
          type: [string, 'null']
          maxLength: 200
          description: Only the days of this series.
      required: [disqualified]
      additionalProperties: false
    Series:
      type: object
      properties:
        title:
          type: [string, 'null']
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        winnable:
          type: boolean
          description: The goal is proved to be within reach.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        rank_by:
          type: string
          x-extensible-enum: [time, moves, score]
          description: 'Today: `time`, `moves`, `score`.'
        attempts:
          type: integer
        time_limit_seconds:
          type: integer
        hints:
          type: boolean
        hint_limit:
          type: [integer, 'null']
        undo_limit:
          type: [integer, 'null']
        peek:
          type: boolean
          description: Whether practice may use peeking hints.
        guests:
          type: boolean
        rank_suspect:
          type: boolean
        name:
          type: string
        timezone:
          type: string
        opens_time:
          type: string
          description: When each day begins there, as HH:MM.
        weekdays:
          $ref: '#/components/schemas/Weekdays'
        retired:
          type: boolean
      required: [attempts, difficulty, goal, guests, hint_limit, hints, move_limit, name, opens_time, peek, rank_by, rank_suspect,
        retired, rules, scouting, time_limit_seconds, timezone, title, undo_limit, variant, weekdays, winnable]
    SeriesList:
      type: object
      properties:
        series:
          type: array
          items:
            $ref: '#/components/schemas/Series'
      required: [series]
    DayChanges:
      type: object
      properties:
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        winnable:
          type: [boolean, 'null']
          description: Have the server choose a deal that it has proved winnable. Not with a deal of your own.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: Implies `winnable`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        title:
          type: [string, 'null']
          minLength: 1
          maxLength: 100
          description: For players to see.
        rank_by:
          type: [string, 'null']
          description: |-
            By `time` and `moves`, the goal and then more cards come first. Default: `time`.

            Today: `time`, `moves`, `score`.
          x-extensible-enum: [time, moves, score]
        attempts:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: 'For each player, whose best is ranked. Default: 1.'
        time_limit_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 604800
          description: 'For each attempt. Default: 3600.'
        hints:
          type: [boolean, 'null']
          description: 'Allow fair hints. Default: false, but true with a `hint_limit`.'
        hint_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'For each attempt, and each practice game. Default: any number.'
        peek:
          type: [boolean, 'null']
          description: 'Allow peeking hints in practice. A ranked attempt never gets one. Default: true.'
        guests:
          type: [boolean, 'null']
          description: 'Admit guests. Default: true.'
        rank_suspect:
          type: [boolean, 'null']
          description: 'Rank wins of under 150 ms a move. Default: false, but true in a player''s challenge.'
      additionalProperties: false
    Weekdays:
      type: object
      properties:
        monday:
          anyOf:
          - $ref: '#/components/schemas/DayChanges'
          - type: 'null'
          description: ''
        tuesday:
          anyOf:
          - $ref: '#/components/schemas/DayChanges'
          - type: 'null'
          description: ''
        wednesday:
          anyOf:
          - $ref: '#/components/schemas/DayChanges'
          - type: 'null'
          description: ''
        thursday:
          anyOf:
          - $ref: '#/components/schemas/DayChanges'
          - type: 'null'
          description: ''
        friday:
          anyOf:
          - $ref: '#/components/schemas/DayChanges'
          - type: 'null'
          description: ''
        saturday:
          anyOf:
          - $ref: '#/components/schemas/DayChanges'
          - type: 'null'
          description: ''
        sunday:
          anyOf:
          - $ref: '#/components/schemas/DayChanges'
          - type: 'null'
          description: ''
      additionalProperties: false
    SeriesRequest:
      type: object
      properties:
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        winnable:
          type: [boolean, 'null']
          description: 'Deal only what is proved winnable. Default: true.'
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: Implies `winnable`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        title:
          type: [string, 'null']
          minLength: 1
          maxLength: 100
          description: For players to see.
        rank_by:
          type: [string, 'null']
          description: |-
            By `time` and `moves`, the goal and then more cards come first. Default: `time`.

            Today: `time`, `moves`, `score`.
          x-extensible-enum: [time, moves, score]
        attempts:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: 'For each player, whose best is ranked. Default: 1.'
        time_limit_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 604800
          description: 'For each attempt. Default: 3600.'
        hints:
          type: [boolean, 'null']
          description: 'Allow fair hints. Default: false, but true with a `hint_limit`.'
        hint_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'For each attempt, and each practice game. Default: any number.'
        peek:
          type: [boolean, 'null']
          description: 'Allow peeking hints in practice. A ranked attempt never gets one. Default: true.'
        guests:
          type: [boolean, 'null']
          description: 'Admit guests. Default: true.'
        rank_suspect:
          type: [boolean, 'null']
          description: 'Rank wins of under 150 ms a move. Default: false, but true in a player''s challenge.'
        timezone:
          type: [string, 'null']
          description: 'The IANA zone of its dates and `opens_time`. Default: `UTC`.'
        opens_time:
          type: [string, 'null']
          description: 'When each day begins, such as `06:00`. Default: `00:00`.'
        weekdays:
          anyOf:
          - $ref: '#/components/schemas/Weekdays'
          - type: 'null'
          description: How the days of the week depart from the rest.
      additionalProperties: false
    Challenges:
      type: object
      properties:
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/Challenge'
          description: The newest first.
      required: [challenges]
    Setup:
      type: object
      properties:
        title:
          type: [string, 'null']
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        winnable:
          type: boolean
          description: The goal is proved to be within reach.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        rank_by:
          type: string
          x-extensible-enum: [time, moves, score]
          description: 'Today: `time`, `moves`, `score`.'
        attempts:
          type: integer
        time_limit_seconds:
          type: integer
        hints:
          type: boolean
        hint_limit:
          type: [integer, 'null']
        undo_limit:
          type: [integer, 'null']
        peek:
          type: boolean
          description: Whether practice may use peeking hints.
        guests:
          type: boolean
        rank_suspect:
          type: boolean
      required: [attempts, difficulty, goal, guests, hint_limit, hints, move_limit, peek, rank_by, rank_suspect, rules, scouting,
        time_limit_seconds, title, undo_limit, variant, winnable]
    PlanSummary:
      type: object
      properties:
        title:
          type: [string, 'null']
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        winnable:
          type: boolean
          description: The goal is proved to be within reach.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        rank_by:
          type: string
          x-extensible-enum: [time, moves, score]
          description: 'Today: `time`, `moves`, `score`.'
        attempts:
          type: integer
        time_limit_seconds:
          type: integer
        hints:
          type: boolean
        hint_limit:
          type: [integer, 'null']
        undo_limit:
          type: [integer, 'null']
        peek:
          type: boolean
          description: Whether practice may use peeking hints.
        guests:
          type: boolean
        rank_suspect:
          type: boolean
        id:
          type: string
          description: The id that its challenge will have.
        series:
          type: string
        date:
          type: string
        opens_at:
          type: string
          format: date-time
        seed:
          type: string
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In place of `seed`, if the plan gave no seed but a deal.
        dealt_by:
          type: string
          x-extensible-enum: [server, creator]
          description: 'Today: `server`, `creator`.'
        verdict:
          type: string
          description: |-
            Whether the goal is within reach.

            Today: `winnable`, `unwinnable`, `unknown`.
          x-extensible-enum: [winnable, unwinnable, unknown]
        par:
          type: [integer, 'null']
          description: The moves of `solution`.
        given:
          $ref: '#/components/schemas/DayPlan'
          description: The plan as it was sent.
      required: [attempts, date, dealt_by, difficulty, given, goal, guests, hint_limit, hints, id, move_limit, opens_at, par,
        peek, rank_by, rank_suspect, rules, scouting, series, time_limit_seconds, title, undo_limit, variant, verdict, winnable]
    CalendarDay:
      type: object
      properties:
        date:
          type: string
        state:
          type: string
          description: |-
            `past` has no challenge: nobody asked for it, or it has expired.

            Today: `past`, `opened`, `planned`, `unplanned`.
          x-extensible-enum: [past, opened, planned, unplanned]
        voided:
          type: boolean
          description: Any day can be, whether it has a challenge or not.
        title:
          type: [string, 'null']
        usual:
          $ref: '#/components/schemas/Setup'
          description: What the series now gives this weekday.
        plan:
          anyOf:
          - $ref: '#/components/schemas/PlanSummary'
          - type: 'null'
        challenge:
          anyOf:
          - $ref: '#/components/schemas/Challenge'
          - type: 'null'
      required: [challenge, date, plan, state, title, usual, voided]
    Calendar:
      type: object
      properties:
        today:
          type: string
          description: The series' present date.
        days:
          type: array
          items:
            $ref: '#/components/schemas/CalendarDay'
      required: [days, today]
    DayPlan:
      type: object
      properties:
        seed:
          description: The same seed always gives the same deal. A whole number is taken too, and means its decimal string.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          x-precisely:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        deck:
          allOf:
          - $ref: '#/components/schemas/DayPlanDeck'
          description: Top card first.
        import:
          type: [string, 'null']
          maxLength: 16384
          description: 'A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`.'
        number:
          anyOf:
          - $ref: '#/components/schemas/GameNumber'
          - type: 'null'
          description: Another program's game number. Kept as a `deck`.
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        winnable:
          type: [boolean, 'null']
          description: Prove the goal within reach, and refuse a deal where it is not.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: Implies `winnable`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        title:
          type: [string, 'null']
          minLength: 1
          maxLength: 100
          description: For players to see.
        rank_by:
          type: [string, 'null']
          description: |-
            By `time` and `moves`, the goal and then more cards come first. Default: `time`.

            Today: `time`, `moves`, `score`.
          x-extensible-enum: [time, moves, score]
        attempts:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: 'For each player, whose best is ranked. Default: 1.'
        time_limit_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 604800
          description: 'For each attempt. Default: 3600.'
        hints:
          type: [boolean, 'null']
          description: 'Allow fair hints. Default: false, but true with a `hint_limit`.'
        hint_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'For each attempt, and each practice game. Default: any number.'
        peek:
          type: [boolean, 'null']
          description: 'Allow peeking hints in practice. A ranked attempt never gets one. Default: true.'
        guests:
          type: [boolean, 'null']
          description: 'Admit guests. Default: true.'
        rank_suspect:
          type: [boolean, 'null']
          description: 'Rank wins of under 150 ms a move. Default: false, but true in a player''s challenge.'
        keep_deal:
          type: [boolean, 'null']
          description: Keep the present plan's deal, rules, goal and par, and change only the rest. Send whatever chose them
            as it is in that plan's `given`.
      additionalProperties: false
    PlannedDay:
      type: object
      properties:
        title:
          type: [string, 'null']
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        winnable:
          type: boolean
          description: The goal is proved to be within reach.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        rank_by:
          type: string
          x-extensible-enum: [time, moves, score]
          description: 'Today: `time`, `moves`, `score`.'
        attempts:
          type: integer
        time_limit_seconds:
          type: integer
        hints:
          type: boolean
        hint_limit:
          type: [integer, 'null']
        undo_limit:
          type: [integer, 'null']
        peek:
          type: boolean
          description: Whether practice may use peeking hints.
        guests:
          type: boolean
        rank_suspect:
          type: boolean
        id:
          type: string
          description: The id that its challenge will have.
        series:
          type: string
        date:
          type: string
        opens_at:
          type: string
          format: date-time
        seed:
          type: string
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In place of `seed`, if the plan gave no seed but a deal.
        dealt_by:
          type: string
          x-extensible-enum: [server, creator]
          description: 'Today: `server`, `creator`.'
        verdict:
          type: string
          description: |-
            Whether the goal is within reach.

            Today: `winnable`, `unwinnable`, `unknown`.
          x-extensible-enum: [winnable, unwinnable, unknown]
        par:
          type: [integer, 'null']
          description: The moves of `solution`.
        given:
          $ref: '#/components/schemas/DayPlan'
          description: The plan as it was sent.
        solution:
          type: [array, 'null']
          items:
            $ref: '#/components/schemas/Action'
          description: A line to the goal, which the engine has replayed.
      required: [attempts, date, dealt_by, difficulty, given, goal, guests, hint_limit, hints, id, move_limit, opens_at, par,
        peek, rank_by, rank_suspect, rules, scouting, series, solution, time_limit_seconds, title, undo_limit, variant, verdict,
        winnable]
    PlanUpload:
      type: object
      properties:
        file:
          type: string
          contentEncoding: base64
          description: A workbook or a CSV, in base64.
        dates:
          type: [string, 'null']
          description: |-
            How to read 03/04/2031. Default: as the file's other dates show.

            Today: `day-first`, `month-first`.
          x-extensible-enum: [day-first, month-first]
      required: [file]
      additionalProperties: false
    PlanRow:
      type: object
      properties:
        line:
          type: integer
          description: Of the file.
        date:
          type: string
        action:
          type: string
          description: |-
            `skip` is a day that has opened or passed.

            Today: `add`, `replace`, `same`, `skip`.
          x-extensible-enum: [add, replace, same, skip]
        plan:
          $ref: '#/components/schemas/DayPlan'
          description: The body with which to plan the day.
        changes:
          type: array
          items:
            type: string
          description: In words, from the plan that it has now.
        verdict:
          type: [string, 'null']
          description: |-
            `null` if the deal is yet to be chosen.

            Today: `winnable`, `unwinnable`, `unknown`.
          x-extensible-enum: [winnable, unwinnable, unknown]
        par:
          type: [integer, 'null']
          description: Planning the day within 24 hours gives it the same.
      required: [action, changes, date, line, par, plan, verdict]
    PlanFault:
      type: object
      properties:
        line:
          type: integer
        message:
          type: string
      required: [line, message]
    PlanPreview:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/PlanRow'
          description: The good ones, by date.
        faults:
          type: array
          items:
            $ref: '#/components/schemas/PlanFault'
      required: [faults, rows]
    Standing:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerName'
        played:
          type: integer
          description: Days or rounds with a ranked entry.
        won:
          type: integer
        cards:
          type: integer
        elapsed_ms:
          type: integer
        rank:
          type: integer
      required: [cards, elapsed_ms, played, player, rank, won]
    MyStanding:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PlayerName'
        played:
          type: integer
          description: Days or rounds with a ranked entry.
        won:
          type: integer
        cards:
          type: integer
        elapsed_ms:
          type: integer
        rank:
          type: [integer, 'null']
          description: '`null` if `group` or `players` leaves the player out.'
      required: [cards, elapsed_ms, played, player, rank, won]
    Standings:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        period:
          type: string
          description: |-
            `all` for a tournament.

            Today: `week`, `month`, `all`.
          x-extensible-enum: [week, month, all]
        from:
          type: [string, 'null']
          description: The period's first date.
        to:
          type: [string, 'null']
          description: The period's last date.
        total:
          type: integer
          description: Ranked players.
        pending:
          type: integer
          description: Attempts that are still under way, or not counted yet, at challenges that have closed.
        final:
          type: boolean
          description: The period or tournament is over, and each of its boards is final. Only a ruling, a ban, a voiding,
            a merge or an erasure can now change them. A series' all-time standings never are.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: By most won, then most cards, then least time.
        me:
          anyOf:
          - $ref: '#/components/schemas/MyStanding'
          - type: 'null'
          description: With a player's token. `null` if they have no ranked entry.
      required: [entries, final, from, has_more, pending, period, to, total]
    NewTournament:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          maxLength: 100
          description: For players to see.
        listed:
          type: [boolean, 'null']
          description: 'Anyone can find it in `GET /v1/tournaments`. At first: true.'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/NewRound'
          maxItems: 31
          minItems: 1
          description: Each is a challenge. None opens before the one before it.
      required: [rounds, title]
      additionalProperties: false
    Tournament:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        listed:
          type: boolean
        status:
          type: string
          description: |-
            `open` from the first round's opening to the last one's close. Attempts may run on after that, so take winners from standings that are `final`.

            Today: `scheduled`, `open`, `closed`.
          x-extensible-enum: [scheduled, open, closed]
        opens_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: Its standings are kept until then.
        round_ids:
          type: array
          items:
            type: string
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Challenge'
          description: In order of opening. One that has expired is only in `round_ids`.
      required: [closes_at, expires_at, id, listed, opens_at, round_ids, rounds, status, title]
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        listed:
          type: boolean
        status:
          type: string
          description: |-
            `open` from the first round's opening to the last one's close. Attempts may run on after that, so take winners from standings that are `final`.

            Today: `scheduled`, `open`, `closed`.
          x-extensible-enum: [scheduled, open, closed]
        opens_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: Its standings are kept until then.
        round_ids:
          type: array
          items:
            type: string
      required: [closes_at, expires_at, id, listed, opens_at, round_ids, status, title]
    Tournaments:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
          description: The newest first.
      required: [has_more, tournaments]
    TournamentChanges:
      type: object
      properties:
        title:
          type: [string, 'null']
          minLength: 1
          maxLength: 100
          description: For players to see.
        listed:
          type: [boolean, 'null']
          description: 'Anyone can find it in `GET /v1/tournaments`. At first: true.'
      additionalProperties: false
    NewRound:
      type: object
      properties:
        seed:
          description: The same seed always gives the same deal. A whole number is taken too, and means its decimal string.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          x-precisely:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        deck:
          allOf:
          - $ref: '#/components/schemas/NewRoundDeck'
          description: Top card first.
        import:
          type: [string, 'null']
          maxLength: 16384
          description: 'A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`.'
        number:
          anyOf:
          - $ref: '#/components/schemas/GameNumber'
          - type: 'null'
          description: Another program's game number. Kept as a `deck`.
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        winnable:
          type: [boolean, 'null']
          description: Prove the goal within reach. A deal of your own is refused if it is not.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: Implies `winnable`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        title:
          type: [string, 'null']
          minLength: 1
          maxLength: 100
          description: For players to see.
        rank_by:
          type: [string, 'null']
          description: |-
            By `time` and `moves`, the goal and then more cards come first. Default: `time`.

            Today: `time`, `moves`, `score`.
          x-extensible-enum: [time, moves, score]
        attempts:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: 'For each player, whose best is ranked. Default: 1.'
        time_limit_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 604800
          description: 'For each attempt. Default: 3600.'
        hints:
          type: [boolean, 'null']
          description: 'Allow fair hints. Default: false, but true with a `hint_limit`.'
        hint_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'For each attempt, and each practice game. Default: any number.'
        peek:
          type: [boolean, 'null']
          description: 'Allow peeking hints in practice. A ranked attempt never gets one. Default: true.'
        guests:
          type: [boolean, 'null']
          description: 'Admit guests. Default: true.'
        rank_suspect:
          type: [boolean, 'null']
          description: 'Rank wins of under 150 ms a move. Default: false, but true in a player''s challenge.'
        opens_at:
          type: [string, 'null']
          format: date-time
          description: 'Default: now.'
        closes_at:
          type: [string, 'null']
          format: date-time
          description: 'No attempt begins from then on. Default: a day after `opens_at`.'
      additionalProperties: false
    RoundPlan:
      type: object
      properties:
        title:
          type: [string, 'null']
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        winnable:
          type: boolean
          description: The goal is proved to be within reach.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        rank_by:
          type: string
          x-extensible-enum: [time, moves, score]
          description: 'Today: `time`, `moves`, `score`.'
        attempts:
          type: integer
        time_limit_seconds:
          type: integer
        hints:
          type: boolean
        hint_limit:
          type: [integer, 'null']
        undo_limit:
          type: [integer, 'null']
        peek:
          type: boolean
          description: Whether practice may use peeking hints.
        guests:
          type: boolean
        rank_suspect:
          type: boolean
        opens_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
        seed:
          type: string
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In place of `seed`, if the round was given no seed but a deal.
        dealt_by:
          type: string
          x-extensible-enum: [server, creator]
          description: 'Today: `server`, `creator`.'
        verdict:
          type: string
          description: |-
            Whether the goal is within reach.

            Today: `winnable`, `unwinnable`, `unknown`.
          x-extensible-enum: [winnable, unwinnable, unknown]
        par:
          type: [integer, 'null']
          description: The fewest moves known.
        solution:
          type: [array, 'null']
          items:
            $ref: '#/components/schemas/Action'
          description: A line to the goal, which the engine has replayed.
      required: [attempts, closes_at, dealt_by, difficulty, goal, guests, hint_limit, hints, move_limit, opens_at, par, peek,
        rank_by, rank_suspect, rules, scouting, solution, time_limit_seconds, title, undo_limit, variant, verdict, winnable]
    Racer:
      type: object
      properties:
        player:
          anyOf:
          - $ref: '#/components/schemas/PlayerName'
          - type: 'null'
          description: '`null` if they have been erased.'
        status:
          type: string
          description: |-
            `waiting`, or that of their latest attempt.

            Today: `waiting`, `playing`, `stuck`, `won`, `lost`.
          x-extensible-enum: [waiting, playing, stuck, won, lost]
        done:
          type: boolean
          description: They have no attempt left, and none under way.
        cards:
          type: integer
          description: On the foundations.
        moves:
          type: integer
        elapsed_ms:
          type: integer
        timeline:
          type: array
          items:
            type: array
            items:
              type: integer
            minItems: 2
            maxItems: 2
          description: '`[elapsed_ms, cards]` after each request that changed `cards`. From the 200th on, only the latest.'
        game_id:
          type: string
          description: With `watch_token`.
        watch_token:
          type: string
          description: To watch or replay their latest attempt, or their best once they are done. It is for the organiser,
            for anyone from `public_at`, and before that for a racer who is `done`, except on a ladder. A stream never has
            it.
      required: [cards, done, elapsed_ms, moves, player, status, timeline]
    RaceProgress:
      type: object
      properties:
        status:
          type: string
          x-extensible-enum: [scheduled, open, closed, waiting]
          description: 'Today: `scheduled`, `open`, `closed`, `waiting`.'
        voided:
          type: boolean
        final:
          type: boolean
          description: It is over, and its deal is public.
        version:
          type: integer
        seats:
          type: integer
        opens_at:
          type: [string, 'null']
          format: date-time
          description: '`null` while it is waiting.'
        now:
          type: string
          format: date-time
          description: The server's time, to count down by.
        rematch_id:
          type: [string, 'null']
        racers:
          type: array
          items:
            $ref: '#/components/schemas/Racer'
          description: In the order in which they took their seats.
      required: [final, now, opens_at, racers, rematch_id, seats, status, version, voided]
    Ladder:
      type: object
      properties:
        title:
          type: [string, 'null']
        variant:
          $ref: '#/components/schemas/VariantName'
        rules:
          $ref: '#/components/schemas/Rules'
        winnable:
          type: boolean
          description: The goal is proved to be within reach.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        rank_by:
          type: string
          x-extensible-enum: [time, moves, score]
          description: 'Today: `time`, `moves`, `score`.'
        attempts:
          type: integer
        time_limit_seconds:
          type: integer
        hints:
          type: boolean
        hint_limit:
          type: [integer, 'null']
        undo_limit:
          type: [integer, 'null']
        peek:
          type: boolean
          description: Whether practice may use peeking hints.
        guests:
          type: boolean
        rank_suspect:
          type: boolean
        name:
          type: string
        seats:
          type: integer
        retired:
          type: boolean
      required: [attempts, difficulty, goal, guests, hint_limit, hints, move_limit, name, peek, rank_by, rank_suspect, retired,
        rules, scouting, seats, time_limit_seconds, title, undo_limit, variant, winnable]
    Ladders:
      type: object
      properties:
        ladders:
          type: array
          items:
            $ref: '#/components/schemas/Ladder'
          description: All of them, by name. A site has at most 100.
      required: [ladders]
    LadderRequest:
      type: object
      properties:
        goal:
          anyOf:
          - $ref: '#/components/schemas/Goal'
          - type: 'null'
          description: 'What wins the game. Default: all 52 cards.'
        move_limit:
          type: [integer, 'null']
          minimum: 1
          maximum: 5000
          description: The game is lost once this many moves are made, undone ones included.
        scouting:
          anyOf:
          - $ref: '#/components/schemas/Scouting'
          - type: 'null'
          description: What undoing a move that showed a card costs.
        undo_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'How many undos are accepted. Default: any number.'
        winnable:
          type: [boolean, 'null']
          description: 'Deal only what is proved winnable. Default: true.'
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: Implies `winnable`.
        variant:
          anyOf:
          - $ref: '#/components/schemas/VariantName'
          - type: 'null'
          description: 'Default: `classic`.'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to the variant's rules.
        title:
          type: [string, 'null']
          minLength: 1
          maxLength: 100
          description: For players to see.
        rank_by:
          type: [string, 'null']
          description: |-
            By `time` and `moves`, the goal and then more cards come first. Default: `time`.

            Today: `time`, `moves`, `score`.
          x-extensible-enum: [time, moves, score]
        attempts:
          type: [integer, 'null']
          minimum: 1
          maximum: 1
          description: A racer has one.
        time_limit_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 86400
          description: 'For each racer. Default: 600.'
        hints:
          type: [boolean, 'null']
          description: 'Allow fair hints. Default: false, but true with a `hint_limit`.'
        hint_limit:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: 'For each attempt, and each practice game. Default: any number.'
        peek:
          type: [boolean, 'null']
          description: 'Allow peeking hints in practice. A ranked attempt never gets one. Default: true.'
        guests:
          type: [boolean, 'null']
          description: 'Admit guests. Default: true.'
        rank_suspect:
          type: [boolean, 'null']
          description: 'Rank wins of under 150 ms a move. Default: false, but true in a player''s challenge.'
        seats:
          type: [integer, 'null']
          minimum: 2
          maximum: 50
          description: 'In each race. Default: 2.'
      additionalProperties: false
    LadderStanding:
      type: object
      properties:
        rating:
          type: integer
          description: A new player has 1500.
        provisional:
          type: boolean
          description: They have had fewer than 10 rated races.
        played:
          type: integer
          description: Rated races.
        won:
          type: integer
          description: Those in which they did better than every rival.
        rank:
          type: [integer, 'null']
          description: In `me`, `null` if `group` or `players` leaves the player out.
        player:
          $ref: '#/components/schemas/PlayerName'
      required: [played, player, provisional, rank, rating, won]
    LadderStandings:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        total:
          type: integer
          description: Players with a rated race.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/LadderStanding'
          description: By rating, with the provisional after the rest.
        me:
          anyOf:
          - $ref: '#/components/schemas/LadderStanding'
          - type: 'null'
          description: With a player's token. `null` until they are rated.
      required: [entries, has_more, total]
    GameGrant:
      type: object
      properties:
        hints:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: Added to `hints_left`.
        undos:
          type: [integer, 'null']
          minimum: 0
          maximum: 5000
          description: Added to `undos_left`.
      additionalProperties: false
    PlayerGrant:
      type: object
      properties:
        challenge_id:
          type: [string, 'null']
          maxLength: 200
          description: One that has not closed, and is not a race.
        attempts:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: 'With `challenge_id`: how many more they may begin. Default: 1.'
        series:
          type: [string, 'null']
          maxLength: 200
          description: 'In place of `challenge_id`: a series'' name.'
        excuse:
          type: [string, 'null']
          format: date
          description: 'With `series`: the day to pass over in their streak, within a year of today.'
      additionalProperties: false
    PlayerGrantResult:
      type: object
      properties:
        player_id:
          type: string
          description: For a guest who has been merged, their account's.
        challenge_id:
          type: string
        attempts_left:
          type: integer
          description: 'With `challenge_id`: how many more they may begin now.'
        series:
          type: string
        excuse:
          type: string
          description: 'With `series`: the day, as YYYY-MM-DD.'
      required: [player_id]
    NewGroup:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: In any script. It need not be unique.
      required: [name]
      additionalProperties: false
    Group:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        size:
          type: integer
          description: How many members it has.
        invite:
          type: string
          description: For members and the organiser. Whoever has it can join.
        owner:
          $ref: '#/components/schemas/PlayerName'
          description: 'For members and the organiser: the member of longest standing.'
        members:
          type: array
          items:
            $ref: '#/components/schemas/PlayerName'
          description: For members and the organiser.
      required: [id, name, size]
    Groups:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Group'
          description: The newest first.
      required: [groups, has_more]
    GroupInvite:
      type: object
      properties:
        invite:
          type: string
          maxLength: 200
          description: The group's `invite`, from one of its members.
      required: [invite]
      additionalProperties: false
    MatchCardMove:
      type: object
      properties:
        type:
          type: string
          enum: [move]
        card:
          $ref: '#/components/schemas/Card'
          description: It moves with every card on top of it.
        to:
          type: string
          enum: [t1, t2, t3, t4, t5, t6, t7, foundation, f1, f2, f3, f4, f5, f6, f7, f8]
        from:
          type: string
          enum: [t1, t2, t3, t4, t5, t6, t7, waste, foundation]
          description: Optional in a request, and checked when given. Always in `legal_moves`.
      required: [type, card, to]
      additionalProperties: false
    MatchPlainAction:
      type: object
      properties:
        type:
          type: string
          enum: [draw, recycle, pass, resign]
      required: [type]
      additionalProperties: false
    MatchAction:
      type: object
      description: A `move` needs `card` and `to`. Every other action has only its `type`.
      properties:
        type:
          type: string
          x-extensible-enum: [move, draw, recycle, pass, resign]
          description: 'Today: `move`, `draw`, `recycle`, `pass`, `resign`.'
        card:
          $ref: '#/components/schemas/Card'
          description: It moves with every card on top of it.
        to:
          type: string
          x-extensible-enum: [t1, t2, t3, t4, t5, t6, t7, foundation, f1, f2, f3, f4, f5, f6, f7, f8]
          description: 'Today: `t1`, `t2`, `t3`, `t4`, `t5`, `t6`, `t7`, `foundation`, `f1`, `f2`, `f3`, `f4`, `f5`, `f6`,
            `f7`, `f8`.'
        from:
          type: string
          description: |-
            Optional in a request, and checked when given. Always in `legal_moves`.

            Today: `t1`, `t2`, `t3`, `t4`, `t5`, `t6`, `t7`, `waste`, `foundation`.
          x-extensible-enum: [t1, t2, t3, t4, t5, t6, t7, waste, foundation]
      required: [type]
      x-precisely:
        oneOf:
        - $ref: '#/components/schemas/MatchCardMove'
        - $ref: '#/components/schemas/MatchPlainAction'
    PlayedCard:
      type: object
      properties:
        card:
          $ref: '#/components/schemas/Card'
        seat:
          type: integer
      required: [card, seat]
    Seat:
      type: object
      properties:
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/TableauPile'
          description: '`t1` to `t7`.'
        stock:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: The last is turned next.
        waste:
          type: array
          items:
            $ref: '#/components/schemas/CardOrHidden'
          description: Only the last plays.
        waste_fan:
          type: integer
          description: How many cards of the latest draw still lie on the waste; at least 1 unless it is empty.
        pass:
          type: integer
          description: The trip through the stock, from 1.
        recycles_left:
          type: [integer, 'null']
          description: '`null` is no limit.'
        player:
          anyOf:
          - $ref: '#/components/schemas/PlayerName'
          - type: 'null'
          description: Whose seat it is, if it was taken with a player's token.
        cards:
          type: integer
          description: How many of its cards are on the foundations.
        version:
          type: integer
          description: Its accepted actions.
        passed:
          type: boolean
          description: It is stuck, until either seat makes progress.
        deadline:
          type: [string, 'null']
          format: date-time
          description: When its time runs out, if it is running.
      required: [cards, deadline, pass, passed, player, recycles_left, stock, tableau, version, waste, waste_fan]
    Match:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
          description: Rises by one with each action of either seat, the join, and each time-out.
        mode:
          type: string
          x-extensible-enum: [turns, race]
          description: 'Today: `turns`, `race`.'
        rules:
          $ref: '#/components/schemas/Rules'
        seed:
          type: [string, 'null']
          description: '`null` until the end, except to the two seats if one of them gave it.'
        status:
          type: string
          description: |-
            No card shows while it is `waiting`.

            Today: `waiting`, `playing`, `over`.
          x-extensible-enum: [waiting, playing, over]
        end_reason:
          type: [string, 'null']
          x-extensible-enum: [complete, both_passed, resigned, idle, not_joined]
          description: 'Today: `complete`, `both_passed`, `resigned`, `idle`, `not_joined`.'
        turn:
          type: [integer, 'null']
          description: '`null` in a race, and unless `playing`.'
        winner:
          type: [integer, 'null']
          description: '`null` until the end, and for a draw.'
        foundations:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/PlayedCard'
          description: '`f1` to `f8`.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        seat:
          type: [integer, 'null']
          description: The caller's. `null` for a spectator.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/MatchAction'
          description: The caller's legal `move`s, `draw` and `recycle`.
        idle_seconds:
          type: integer
        created_by:
          type: string
          x-extensible-enum: [organiser, player, anonymous]
          description: 'Today: `organiser`, `player`, `anonymous`.'
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given. Everyone who can read the match sees it.
        rematch_id:
          type: [string, 'null']
          description: Set once a seat has offered a rematch, until the offer is withdrawn or runs out.
        created_at:
          type: string
          format: date-time
        join_by:
          type: string
          format: date-time
          description: When the invite runs out.
        expires_at:
          type: string
          format: date-time
      required: [created_at, created_by, end_reason, expires_at, foundations, id, idle_seconds, join_by, legal_moves, metadata,
        mode, rematch_id, rules, seat, seats, seed, status, turn, version, winner]
    MatchUpdate:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        match:
          $ref: '#/components/schemas/Match'
      required: [events, match]
    NewMatch:
      type: object
      properties:
        mode:
          type: [string, 'null']
          description: |-
            Default: `turns`.

            Today: `turns`, `race`.
          x-extensible-enum: [turns, race]
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
          description: Changes to `classic`. There is no `undo`, `take_back` or `scoring`.
        seed:
          description: The seats' decks are those of `{seed}/0` and `{seed}/1`. A whole number is taken too, and means its
            decimal string.
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          x-precisely:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: 'null'
        idle_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 604800
          description: 'A seat that may move and does nothing for this long loses. Default: 300.'
        metadata:
          allOf:
          - $ref: '#/components/schemas/NewMatchMetadata'
          description: Up to 10 strings of your own. They come back with the result.
      additionalProperties: false
    CreatedMatch:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
          description: Rises by one with each action of either seat, the join, and each time-out.
        mode:
          type: string
          x-extensible-enum: [turns, race]
          description: 'Today: `turns`, `race`.'
        rules:
          $ref: '#/components/schemas/Rules'
        seed:
          type: [string, 'null']
          description: '`null` until the end, except to the two seats if one of them gave it.'
        status:
          type: string
          description: |-
            No card shows while it is `waiting`.

            Today: `waiting`, `playing`, `over`.
          x-extensible-enum: [waiting, playing, over]
        end_reason:
          type: [string, 'null']
          x-extensible-enum: [complete, both_passed, resigned, idle, not_joined]
          description: 'Today: `complete`, `both_passed`, `resigned`, `idle`, `not_joined`.'
        turn:
          type: [integer, 'null']
          description: '`null` in a race, and unless `playing`.'
        winner:
          type: [integer, 'null']
          description: '`null` until the end, and for a draw.'
        foundations:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/PlayedCard'
          description: '`f1` to `f8`.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        seat:
          type: [integer, 'null']
          description: The caller's. `null` for a spectator.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/MatchAction'
          description: The caller's legal `move`s, `draw` and `recycle`.
        idle_seconds:
          type: integer
        created_by:
          type: string
          x-extensible-enum: [organiser, player, anonymous]
          description: 'Today: `organiser`, `player`, `anonymous`.'
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given. Everyone who can read the match sees it.
        rematch_id:
          type: [string, 'null']
          description: Set once a seat has offered a rematch, until the offer is withdrawn or runs out.
        created_at:
          type: string
          format: date-time
        join_by:
          type: string
          format: date-time
          description: When the invite runs out.
        expires_at:
          type: string
          format: date-time
        token:
          type: string
          description: Plays this seat. Keep it secret.
        watch_token:
          type: string
          description: Only reads the match.
        invite:
          type: string
          description: Whoever brings it first gets seat 1.
      required: [created_at, created_by, end_reason, expires_at, foundations, id, idle_seconds, invite, join_by, legal_moves,
        metadata, mode, rematch_id, rules, seat, seats, seed, status, token, turn, version, watch_token, winner]
    JoinRequest:
      type: object
      properties:
        invite:
          type: string
          maxLength: 200
          description: The `invite` that the creator was given.
      required: [invite]
      additionalProperties: false
    Invitation:
      type: object
      properties:
        mode:
          type: string
          x-extensible-enum: [turns, race]
          description: 'Today: `turns`, `race`.'
        host:
          anyOf:
          - $ref: '#/components/schemas/PlayerName'
          - type: 'null'
          description: Who has seat 0, if it was taken with a player's token.
        join_by:
          type: string
          format: date-time
          description: When the invite runs out.
      required: [host, join_by, mode]
    SeatedMatch:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
          description: Rises by one with each action of either seat, the join, and each time-out.
        mode:
          type: string
          x-extensible-enum: [turns, race]
          description: 'Today: `turns`, `race`.'
        rules:
          $ref: '#/components/schemas/Rules'
        seed:
          type: [string, 'null']
          description: '`null` until the end, except to the two seats if one of them gave it.'
        status:
          type: string
          description: |-
            No card shows while it is `waiting`.

            Today: `waiting`, `playing`, `over`.
          x-extensible-enum: [waiting, playing, over]
        end_reason:
          type: [string, 'null']
          x-extensible-enum: [complete, both_passed, resigned, idle, not_joined]
          description: 'Today: `complete`, `both_passed`, `resigned`, `idle`, `not_joined`.'
        turn:
          type: [integer, 'null']
          description: '`null` in a race, and unless `playing`.'
        winner:
          type: [integer, 'null']
          description: '`null` until the end, and for a draw.'
        foundations:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/PlayedCard'
          description: '`f1` to `f8`.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        seat:
          type: [integer, 'null']
          description: The caller's. `null` for a spectator.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/MatchAction'
          description: The caller's legal `move`s, `draw` and `recycle`.
        idle_seconds:
          type: integer
        created_by:
          type: string
          x-extensible-enum: [organiser, player, anonymous]
          description: 'Today: `organiser`, `player`, `anonymous`.'
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given. Everyone who can read the match sees it.
        rematch_id:
          type: [string, 'null']
          description: Set once a seat has offered a rematch, until the offer is withdrawn or runs out.
        created_at:
          type: string
          format: date-time
        join_by:
          type: string
          format: date-time
          description: When the invite runs out.
        expires_at:
          type: string
          format: date-time
        token:
          type: string
          description: Plays this seat. Keep it secret.
        watch_token:
          type: string
          description: Only reads the match.
        invite:
          type: string
          description: For seat 0.
      required: [created_at, created_by, end_reason, expires_at, foundations, id, idle_seconds, join_by, legal_moves, metadata,
        mode, rematch_id, rules, seat, seats, seed, status, token, turn, version, watch_token, winner]
    PlayerMatches:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/SeatedMatch'
          description: The newest first.
      required: [has_more, matches]
    MatchProblem:
      allOf:
      - $ref: '#/components/schemas/Problem'
      - type: object
        properties:
          match:
            $ref: '#/components/schemas/Match'
    MatchMovesRequest:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MatchAction'
          minItems: 1
          maxItems: 1000
          description: Applied in order.
        version:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: Your seat's own `version`, which the other seat's moves never change.
      required: [moves]
      additionalProperties: false
    MatchMovesResult:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        match:
          $ref: '#/components/schemas/Match'
        applied:
          type: integer
      required: [applied, events, match]
    SeatAction:
      type: object
      properties:
        seat:
          type: integer
        type:
          type: string
          x-extensible-enum: [move, draw, recycle, pass, resign]
          description: 'Today: `move`, `draw`, `recycle`, `pass`, `resign`.'
        card:
          $ref: '#/components/schemas/Card'
        to:
          $ref: '#/components/schemas/PileName'
      required: [seat, type]
    MatchRecord:
      type: object
      properties:
        mode:
          type: string
          x-extensible-enum: [turns, race]
          description: 'Today: `turns`, `race`.'
        rules:
          $ref: '#/components/schemas/Rules'
        seed:
          type: string
          description: Left out while it is secret.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/SeatAction'
          description: In the order in which they were stored.
        winner:
          type: [integer, 'null']
        end_reason:
          type: [string, 'null']
          x-extensible-enum: [complete, both_passed, resigned, idle, not_joined]
          description: 'Today: `complete`, `both_passed`, `resigned`, `idle`, `not_joined`.'
      required: [end_reason, mode, moves, rules, winner]
    NoticePlayer:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: Empty for an erased guest whose results stay an account's.
        subject:
          type: [string, 'null']
          description: The `sub` that they signed in with. Null for a guest.
        issuer:
          type: [string, 'null']
          description: Its `iss`. Null for a guest, and for a token signed with the site's player secret.
      required: [id, issuer, name, subject]
    CountedGame:
      type: object
      properties:
        variant:
          type: [string, 'null']
          description: Null unless it was under a variant's own rules, with the goal `win`.
        won:
          type: boolean
          description: False for a win after a peek.
        score:
          type: [integer, 'null']
          description: As it stood at the first peek, if there was one.
      required: [score, variant, won]
    EndedGame:
      type: object
      properties:
        id:
          type: string
        player:
          anyOf:
          - $ref: '#/components/schemas/NoticePlayer'
          - type: 'null'
        created_by:
          type: string
          x-extensible-enum: [organiser, player, anonymous]
          description: 'Today: `organiser`, `player`, `anonymous`.'
        dealt_by:
          type: string
          description: |-
            `creator` if a request gave the seed or the deck.

            Today: `server`, `creator`.
          x-extensible-enum: [server, creator]
        known_deal:
          type: boolean
          description: The player chose the deal, or had seen it before.
        metadata:
          type: object
          additionalProperties:
            type: string
          description: As given by whoever created the game.
        challenge_id:
          type: [string, 'null']
        ranked:
          type: boolean
          description: An attempt at that challenge, and not practice.
        variant:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        goal:
          $ref: '#/components/schemas/Goal'
        move_limit:
          type: [integer, 'null']
        scouting:
          $ref: '#/components/schemas/Scouting'
        status:
          type: string
          description: |-
            `won` if `goal` was reached.

            Today: `won`, `lost`.
          x-extensible-enum: [won, lost]
        end_reason:
          type: string
          description: As on a game, or `expired` for one that was left unfinished.
        cards:
          type: integer
          description: How many were on the foundations.
        score:
          type: [integer, 'null']
        moves:
          type: integer
        undos:
          type: integer
        scouted:
          type: integer
          description: Undos of a move that had shown a card.
        hints:
          type: integer
          description: How many were given.
        hints_allowed:
          type: boolean
        peeked:
          type: boolean
          description: Whether a hint used hidden cards.
        suspect:
          type: boolean
          description: A win at a pace that no person has.
        elapsed_ms:
          type: integer
        winnable:
          type: boolean
          description: The service chose a deal that it had proved winnable.
        difficulty:
          anyOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
          description: If the service chose the deal for it.
        hint_limit:
          type: [integer, 'null']
          description: Grants included.
        undo_limit:
          type: [integer, 'null']
          description: Grants included.
        hints_granted:
          type: integer
        undos_granted:
          type: integer
        counts_as:
          anyOf:
          - $ref: '#/components/schemas/CountedGame'
          - type: 'null'
          description: In its player's stats. Null if it does not count.
        created_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
      required: [cards, challenge_id, created_at, created_by, dealt_by, elapsed_ms, end_reason, ended_at, goal, hints, hints_allowed,
        id, known_deal, metadata, move_limit, moves, peeked, player, ranked, rules, score, scouted, scouting, status, suspect,
        undos, variant]
    EndedSeat:
      type: object
      properties:
        player:
          anyOf:
          - $ref: '#/components/schemas/NoticePlayer'
          - type: 'null'
        cards:
          type: integer
          description: How many the seat put on the foundations.
      required: [cards, player]
    EndedMatch:
      type: object
      properties:
        id:
          type: string
        created_by:
          type: string
          x-extensible-enum: [organiser, player, anonymous]
          description: 'Today: `organiser`, `player`, `anonymous`.'
        metadata:
          type: object
          additionalProperties:
            type: string
        mode:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/EndedSeat'
        winner:
          type: [integer, 'null']
          description: A place in `seats`.
        end_reason:
          type: string
        counts:
          type: boolean
          description: Whether it counts in its players' stats.
        created_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
      required: [created_at, created_by, end_reason, ended_at, id, metadata, mode, rules, seats, winner]
    NoticeSubject:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: This and the rest are left out of `player.erased`.
        subject:
          type: [string, 'null']
        issuer:
          type: [string, 'null']
      required: [id]
    HandedInGame:
      type: object
      properties:
        won:
          type: boolean
        cards:
          type: integer
        moves:
          type: integer
      required: [cards, moves, won]
    RuledEntry:
      type: object
      properties:
        challenge_id:
          type: string
        disqualified:
          type: boolean
        reason:
          type: [string, 'null']
      required: [challenge_id, disqualified, reason]
    ExcusedDay:
      type: object
      properties:
        series:
          type: string
        date:
          type: string
          description: As YYYY-MM-DD.
      required: [date, series]
    CountedAttempts:
      type: object
      properties:
        challenge_id:
          type: string
        counted_game_ids:
          type: array
          items:
            type: string
          description: Those that count, of all so far.
        disqualified:
          type: boolean
          description: They count as losses, with no score.
      required: [challenge_id, counted_game_ids, disqualified]
    JustAnId:
      type: object
      properties:
        id:
          type: string
      required: [id]
    NoticeData:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/EndedGame'
          description: With `game.ended`.
        match:
          $ref: '#/components/schemas/EndedMatch'
          description: With `match.ended`.
        challenge:
          type: object
          description: With `challenge.finalised` and `challenge.voided`.
        tournament:
          type: object
          description: With `tournament.finalised`.
        player:
          $ref: '#/components/schemas/NoticeSubject'
          description: With `player.*`, `game.handed_in`, `entry.ruled`, `day.excused`.
        guest:
          $ref: '#/components/schemas/NoticePlayer'
          description: With `player.merged`.
        merged_into:
          type: string
          description: 'With `player.erased`: the account that keeps this guest''s results.'
        offline_game:
          $ref: '#/components/schemas/HandedInGame'
          description: With `game.handed_in`.
        entry:
          $ref: '#/components/schemas/RuledEntry'
          description: With `entry.ruled`.
        day:
          $ref: '#/components/schemas/ExcusedDay'
          description: With `day.excused`.
        attempts:
          type: array
          items:
            $ref: '#/components/schemas/CountedAttempts'
          description: Which attempts count in the player's stats now.
        ladders:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/LadderStats'
          description: 'With `player.rated`: their `stats.ladders` now.'
        webhook:
          $ref: '#/components/schemas/JustAnId'
          description: With `webhook.test`.
    Notice:
      type: object
      properties:
        id:
          type: string
          description: The same at every endpoint and in every attempt. It is also the `webhook-id` header.
        type:
          type: string
          description: One of `game.ended`, `game.handed_in`, `match.ended`, `entry.ruled`, `day.excused`, `challenge.finalised`,
            `challenge.voided`, `tournament.finalised`, `player.merged`, `player.renamed`, `player.banned`, `player.unbanned`,
            `player.stats_reset`, `player.rated`, `player.erased`. Ignore a type that you do not know.
        timestamp:
          type: string
          format: date-time
          description: When the thing happened.
        data:
          $ref: '#/components/schemas/NoticeData'
      required: [data, id, timestamp, type]
    Results:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: The oldest first.
        next:
          type: string
          description: Keep it, and send it as `after`. It is given even if the list is empty.
        has_more:
          type: boolean
          description: Ask again at once.
        gap:
          type: boolean
          description: '`after` is older than notices are kept, so notices that followed it may be gone.'
      required: [gap, has_more, next, results]
    NewWebhook:
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
          description: A public HTTPS address, or one in a network that the operator allows. A user name and password in it
            are sent as Basic authentication, and never shown.
        events:
          allOf:
          - $ref: '#/components/schemas/NewWebhookEvents'
          description: 'The types of notice to send. Default: every type, those of later releases too.'
        headers:
          allOf:
          - $ref: '#/components/schemas/NewWebhookHeaders'
          description: Sent with each notice, such as `Authorization`. Their values are never shown.
      required: [url]
      additionalProperties: false
    WebhookWithSecret:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
          description: Without any user name and password.
        events:
          type: array
          items:
            type: string
        all_events:
          type: boolean
          description: It lists no types, so it gets those of later releases too.
        header_names:
          type: array
          items:
            type: string
          description: Of the headers that you have set.
        enabled:
          type: boolean
        status:
          type: string
          description: |-
            `failing` if the last attempt failed.

            Today: `ok`, `failing`, `off`.
          x-extensible-enum: [ok, failing, 'off']
        turned_off_by:
          type: [string, 'null']
          description: |-
            An endpoint turns itself off by answering 410.

            Today: `organiser`, `endpoint`.
          x-extensible-enum: [organiser, endpoint]
        failing_since:
          type: [string, 'null']
          format: date-time
          description: The first failure since the last success.
        last_error:
          type: [string, 'null']
          description: Why the last attempt failed.
        last_delivered_at:
          type: [string, 'null']
          format: date-time
        pending:
          type: integer
          description: Deliveries that wait for an attempt.
        retrying:
          type: integer
          description: Those of them that have failed before.
        failed:
          type: integer
          description: Deliveries that were given up.
        lost:
          type: integer
          description: How many notices have ever expired without being delivered to it.
        last_lost_at:
          type: [string, 'null']
          format: date-time
        old_secret_expires_at:
          type: [string, 'null']
          format: date-time
          description: Until then, an earlier secret signs too.
        created_at:
          type: string
          format: date-time
        secret:
          type: string
          description: Verifies its notices. It is shown only here.
      required: [all_events, created_at, enabled, events, failed, failing_since, header_names, id, last_delivered_at, last_error,
        last_lost_at, lost, old_secret_expires_at, pending, retrying, secret, status, turned_off_by, url]
    Webhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
          description: Without any user name and password.
        events:
          type: array
          items:
            type: string
        all_events:
          type: boolean
          description: It lists no types, so it gets those of later releases too.
        header_names:
          type: array
          items:
            type: string
          description: Of the headers that you have set.
        enabled:
          type: boolean
        status:
          type: string
          description: |-
            `failing` if the last attempt failed.

            Today: `ok`, `failing`, `off`.
          x-extensible-enum: [ok, failing, 'off']
        turned_off_by:
          type: [string, 'null']
          description: |-
            An endpoint turns itself off by answering 410.

            Today: `organiser`, `endpoint`.
          x-extensible-enum: [organiser, endpoint]
        failing_since:
          type: [string, 'null']
          format: date-time
          description: The first failure since the last success.
        last_error:
          type: [string, 'null']
          description: Why the last attempt failed.
        last_delivered_at:
          type: [string, 'null']
          format: date-time
        pending:
          type: integer
          description: Deliveries that wait for an attempt.
        retrying:
          type: integer
          description: Those of them that have failed before.
        failed:
          type: integer
          description: Deliveries that were given up.
        lost:
          type: integer
          description: How many notices have ever expired without being delivered to it.
        last_lost_at:
          type: [string, 'null']
          format: date-time
        old_secret_expires_at:
          type: [string, 'null']
          format: date-time
          description: Until then, an earlier secret signs too.
        created_at:
          type: string
          format: date-time
      required: [all_events, created_at, enabled, events, failed, failing_since, header_names, id, last_delivered_at, last_error,
        last_lost_at, lost, old_secret_expires_at, pending, retrying, status, turned_off_by, url]
    Webhooks:
      type: object
      properties:
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
          description: All of them, the oldest first.
      required: [webhooks]
    WebhookChange:
      type: object
      properties:
        url:
          type: [string, 'null']
          maxLength: 2000
          description: A public HTTPS address, or one in a network that the operator allows. A user name and password in it
            are sent as Basic authentication, and never shown.
        events:
          allOf:
          - $ref: '#/components/schemas/WebhookChangeEvents'
          description: The types of notice to send from now on.
        all_events:
          type: [boolean, 'null']
          description: '`true`, instead of `events`, sends every type, those of later releases too.'
        headers:
          allOf:
          - $ref: '#/components/schemas/WebhookChangeHeaders'
          description: Those to set. An empty value removes one. The rest stay, unless `url` is changed to another server.
        enabled:
          type: [boolean, 'null']
          description: While it is off, its notices wait.
      additionalProperties: false
    SecretRotation:
      type: object
      properties:
        overlap_seconds:
          type: [integer, 'null']
          minimum: 0
          maximum: 2592000
          description: 'How long earlier secrets go on signing too. Default: a day.'
      additionalProperties: false
    DeliveryAttempt:
      type: object
      properties:
        at:
          type: string
          format: date-time
        duration_ms:
          type: integer
        status_code:
          type: [integer, 'null']
          description: Null if no answer came.
        error:
          type: [string, 'null']
          description: Null if the notice was taken.
      required: [at, duration_ms, error, status_code]
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: The notice's.
        status:
          type: string
          description: |-
            `failed` once it has been given up.

            Today: `pending`, `delivered`, `failed`.
          x-extensible-enum: [pending, delivered, failed]
        next_attempt_at:
          type: [string, 'null']
          format: date-time
          description: At the earliest.
        attempt_count:
          type: integer
        attempts:
          type: array
          items:
            $ref: '#/components/schemas/DeliveryAttempt'
          description: The last 30, the oldest first.
        notice:
          $ref: '#/components/schemas/Notice'
      required: [attempt_count, attempts, id, next_attempt_at, notice, status]
    Deliveries:
      type: object
      properties:
        deliveries:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
          description: The newest first.
        next:
          type: [string, 'null']
          description: Send it as `before` for the next page.
        has_more:
          type: boolean
      required: [deliveries, has_more, next]
    IssuerInput:
      type: object
      properties:
        issuer:
          type: string
          minLength: 1
          maxLength: 500
          description: The `iss` of the provider's tokens, exactly.
        audience:
          type: string
          minLength: 1
          maxLength: 500
          description: What their `aud` must be, or include.
        audience_claim:
          type: [string, 'null']
          minLength: 1
          maxLength: 500
          description: 'The claim that must hold `audience`, such as `azp` or `client_id`. Default: `aud`.'
        aliases:
          allOf:
          - $ref: '#/components/schemas/IssuerInputAliases'
          description: Other spellings of `iss` that are the same issuer, with the same users.
        show_names:
          type: [boolean, 'null']
          description: 'Whether a name in its tokens may be shown to others. Default: false.'
        jwks_url:
          type: [string, 'null']
          format: uri
          maxLength: 2000
          description: Where the provider publishes its public keys. Without it, OIDC discovery finds them.
        secret:
          type: [string, 'null']
          minLength: 32
          maxLength: 500
          writeOnly: true
          description: 'In place of `jwks_url`: the shared secret of tokens signed with HS256.'
      required: [audience, issuer]
      additionalProperties: false
    Theme:
      type: object
      properties:
        logo_url:
          type: string
        card_back_url:
          type: string
        felt:
          type: string
        accent:
          type: string
        card_back:
          type: string
    Issuer:
      type: object
      properties:
        issuer:
          type: string
        audience:
          type: string
        audience_claim:
          type: string
        aliases:
          type: array
          items:
            type: string
        show_names:
          type: boolean
        jwks_url:
          type: string
        secret:
          type: string
          description: Asterisks. Send them back to keep the secret.
      required: [aliases, audience, audience_claim, issuer, show_names]
    OldKey:
      type: object
      properties:
        key:
          type: string
          x-extensible-enum: [admin_key, player_secret]
          description: 'Today: `admin_key`, `player_secret`.'
        works_until:
          type: string
          format: date-time
      required: [key, works_until]
    Site:
      type: object
      properties:
        title:
          type: [string, 'null']
          description: 'The organiser''s own text: escape it.'
        theme:
          $ref: '#/components/schemas/Theme'
        logo_path:
          type: string
          description: An uploaded logo, to add to the site's address. A `logo_url` comes first.
        name:
          type: [string, 'null']
          description: '`null` for the root.'
        path:
          type: string
          description: Where its routes and pages begin, such as `/sites/paper`.
        origins:
          type: array
          items:
            type: string
        issuers:
          type: array
          items:
            $ref: '#/components/schemas/Issuer'
        names:
          type: string
          x-extensible-enum: [free, signed]
          description: 'Today: `free`, `signed`.'
        memory_mib:
          type: integer
          description: Its share of Redis, if it has one.
        memory_used_bytes:
          type: integer
          description: What it has been charged against that share.
        has_player_secret:
          type: boolean
        old_keys:
          type: array
          items:
            $ref: '#/components/schemas/OldKey'
          description: Keys that were rotated, and still work.
      required: [has_player_secret, issuers, name, names, old_keys, origins, path, theme, title]
    Sites:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        sites:
          type: array
          items:
            $ref: '#/components/schemas/Site'
          description: By name.
      required: [has_more, sites]
    ThemeInput:
      type: object
      properties:
        logo_url:
          type: [string, 'null']
          pattern: ^https?://[A-Za-z0-9._~:/?#\[\]@!$&*+,;=%-]+$
          maxLength: 2000
          description: A picture shown on the board.
        card_back_url:
          type: [string, 'null']
          pattern: ^https?://[A-Za-z0-9._~:/?#\[\]@!$&*+,;=%-]+$
          maxLength: 2000
          description: A picture for the backs of the cards.
        felt:
          type: [string, 'null']
          pattern: ^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$
          maxLength: 2000
          description: The table's colour. It must be dark enough for white text.
        accent:
          type: [string, 'null']
          pattern: ^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$
          maxLength: 2000
          description: The colour of buttons and highlights. It must be light.
        card_back:
          type: [string, 'null']
          pattern: ^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$
          maxLength: 2000
          description: The colour of the backs of the cards.
      additionalProperties: false
    SiteSettings:
      type: object
      properties:
        title:
          type: [string, 'null']
          maxLength: 200
          description: The site's name, as its pages show it. An empty one removes it.
        origins:
          allOf:
          - $ref: '#/components/schemas/SiteSettingsOrigins'
          description: 'The origins whose pages may call the API and frame the site''s pages: `https://example.com`, `https://*.example.com`
            or `*`. Add `null` for a sandboxed frame.'
        issuers:
          allOf:
          - $ref: '#/components/schemas/SiteSettingsIssuers'
          description: Whose tokens sign players in.
        names:
          type: [string, 'null']
          description: |-
            `signed` lets only the site's tokens and the organiser name a signed-in player.

            Today: `free`, `signed`.
          x-extensible-enum: [free, signed]
        theme:
          anyOf:
          - $ref: '#/components/schemas/ThemeInput'
          - type: 'null'
          description: It replaces the whole theme.
        memory_mib:
          type: [integer, 'null']
          minimum: 0
          maximum: 10000000
          description: Its share of Redis, which only `PUT /v1/sites/{name}` sets. 0 removes it.
      additionalProperties: false
    SiteWithKeys:
      type: object
      properties:
        title:
          type: [string, 'null']
          description: 'The organiser''s own text: escape it.'
        theme:
          $ref: '#/components/schemas/Theme'
        logo_path:
          type: string
          description: An uploaded logo, to add to the site's address. A `logo_url` comes first.
        name:
          type: [string, 'null']
          description: '`null` for the root.'
        path:
          type: string
          description: Where its routes and pages begin, such as `/sites/paper`.
        origins:
          type: array
          items:
            type: string
        issuers:
          type: array
          items:
            $ref: '#/components/schemas/Issuer'
        names:
          type: string
          x-extensible-enum: [free, signed]
          description: 'Today: `free`, `signed`.'
        memory_mib:
          type: integer
          description: Its share of Redis, if it has one.
        memory_used_bytes:
          type: integer
          description: What it has been charged against that share.
        has_player_secret:
          type: boolean
        old_keys:
          type: array
          items:
            $ref: '#/components/schemas/OldKey'
          description: Keys that were rotated, and still work.
        admin_key:
          type: string
          description: The organiser's key. It is shown once.
        player_secret:
          type: string
          description: Signs players' tokens, with HS256. It is shown once.
      required: [has_player_secret, issuers, name, names, old_keys, origins, path, theme, title]
    KeyRequest:
      type: object
      properties:
        key:
          type: string
          description: |-
            Which to make anew.

            Today: `admin_key`, `player_secret`.
          x-extensible-enum: [admin_key, player_secret]
        overlap_seconds:
          type: [integer, 'null']
          minimum: 0
          maximum: 2592000
          description: 'How long the old one goes on working. Default: a day.'
      required: [key]
      additionalProperties: false
    TokenCheckRequest:
      type: object
      properties:
        token:
          type: string
          description: A JWT.
      required: [token]
      additionalProperties: false
    TokenCheck:
      type: object
      properties:
        valid:
          type: boolean
        cause:
          type: string
          description: As on a 401, such as `audience`, `issuer`, `expiry` or `signature`.
        detail:
          type: string
          description: What is wrong, for a person.
        issuer:
          type: [string, 'null']
        subject:
          type: string
        name:
          type: [string, 'null']
          description: The token's, if the site would show it.
        guest:
          type: boolean
          description: They are anonymous at their provider.
        player_id:
          type: string
      required: [valid]
    SiteLook:
      type: object
      properties:
        title:
          type: [string, 'null']
          description: 'The organiser''s own text: escape it.'
        theme:
          $ref: '#/components/schemas/Theme'
        logo_path:
          type: string
          description: An uploaded logo, to add to the site's address. A `logo_url` comes first.
      required: [theme, title]
    NewLogo:
      type: object
      properties:
        picture:
          type: string
          description: A PNG, JPEG, WebP or GIF of up to 256 KiB, in base64.
      required: [picture]
      additionalProperties: false
    NewMember:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: As the log shows it.
        role:
          type: string
          description: |-
            What they may do.

            Today: `owner`, `editor`, `moderator`, `backend`, `viewer`.
          x-extensible-enum: [owner, editor, moderator, backend, viewer]
      required: [name, role]
      additionalProperties: false
    InvitedMember:
      type: object
      properties:
        id:
          type: string
          description: '`site` stands for the site''s own key.'
        name:
          type: string
        role:
          type: string
          x-extensible-enum: [owner, editor, moderator, backend, viewer]
          description: 'Today: `owner`, `editor`, `moderator`, `backend`, `viewer`.'
        permissions:
          type: array
          items:
            type: string
          description: What the role may do. More may come.
        key:
          type: string
          description: It is shown once.
      required: [id, key, name, permissions, role]
    TeamMember:
      type: object
      properties:
        id:
          type: string
          description: '`site` stands for the site''s own key.'
        name:
          type: string
        role:
          type: string
          x-extensible-enum: [owner, editor, moderator, backend, viewer]
          description: 'Today: `owner`, `editor`, `moderator`, `backend`, `viewer`.'
        permissions:
          type: array
          items:
            type: string
          description: What the role may do. More may come.
      required: [id, name, permissions, role]
    Team:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        members:
          type: array
          items:
            $ref: '#/components/schemas/TeamMember'
          description: The site's own key first, and then in the order of joining.
      required: [has_more, members]
    MemberChanges:
      type: object
      properties:
        name:
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          description: As the log shows it.
        role:
          type: [string, 'null']
          description: |-
            What they may do.

            Today: `owner`, `editor`, `moderator`, `backend`, `viewer`.
          x-extensible-enum: [owner, editor, moderator, backend, viewer]
      additionalProperties: false
    UsageDay:
      type: object
      properties:
        date:
          type: string
          description: In UTC, as YYYY-MM-DD.
        players:
          type: integer
          description: Guests and signed-in players who have a game or match among that day's.
        games:
          type: integer
        wins:
          type: integer
        matches:
          type: integer
        returned:
          type: [integer, 'null']
          description: How many of those players played on the next day too. `null` for today.
      required: [date, games, matches, players, returned, wins]
    UsageByDay:
      type: object
      properties:
        days:
          type: array
          items:
            $ref: '#/components/schemas/UsageDay'
          description: The oldest first.
      required: [days]
    LogAuthor:
      type: object
      properties:
        id:
          type: string
          description: A member's, or `root` for the root's organiser.
        name:
          type: string
          description: As it was then.
      required: [id, name]
    LogEntry:
      type: object
      properties:
        id:
          type: string
        at:
          type: string
          format: date-time
        action:
          type: string
          description: The route's `operationId`.
        summary:
          type: string
        by:
          anyOf:
          - $ref: '#/components/schemas/LogAuthor'
          - type: 'null'
          description: '`null` in an entry from before the site had members.'
        subject:
          type: object
          additionalProperties:
            type: string
          description: The path's parameters.
        changes:
          type: object
          additionalProperties: true
          description: The request's body, without secrets.
      required: [action, at, by, changes, id, subject, summary]
    Log:
      type: object
      properties:
        has_more:
          type: boolean
          description: Ask for the rest with a larger `offset`.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
          description: The newest first.
      required: [entries, has_more]
    Health:
      type: object
      properties:
        status:
          type: string
          x-extensible-enum: [ok]
          description: 'Today: `ok`.'
      required: [status]
    Problem:
      type: object
      description: An error (RFC 9457).
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: |-
            Stable: branch on this.

            Today: `malformed_json`, `malformed_request`, `unauthorized`, `forbidden`, `not_found`, `method_not_allowed`, `request_timeout`, `version_conflict`, `game_over`, `no_attempts_left`, `no_hints_left`, `challenge_not_open`, `challenge_full`, `race_not_over`, `last_owner`, `match_full`, `not_your_turn`, `cannot_pause`, `deal_still_secret`, `match_not_over`, `too_many_games`, `round_already_open`, `day_already_open`, `limit_reached`, `record_damaged`, `too_large`, `invalid_request`, `illegal_move`, `idempotency_key_reused`, `game_too_long`, `rate_limited`, `internal_error`, `unavailable`, `record_too_new`.
          x-extensible-enum: [malformed_json, malformed_request, unauthorized, forbidden, not_found, method_not_allowed, request_timeout,
            version_conflict, game_over, no_attempts_left, no_hints_left, challenge_not_open, challenge_full, race_not_over,
            last_owner, match_full, not_your_turn, cannot_pause, deal_still_secret, match_not_over, too_many_games, round_already_open,
            day_already_open, limit_reached, record_damaged, too_large, invalid_request, illegal_move, idempotency_key_reused,
            game_too_long, rate_limited, internal_error, unavailable, record_too_new]
        detail:
          type: string
          description: What went wrong, for a person.
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'With `invalid_request`: messages by field, such as `rules.draw` or `moves.3.card`.'
        reason:
          type: string
          description: |-
            With `illegal_move`.

            - `card_not_available`: The card is covered or out of sight.
            - `wrong_source`: The card is not in the pile that `from` names.
            - `does_not_fit`: The card does not build on the destination.
            - `king_only`: An empty pile takes only a king.
            - `whole_run_only`: The rules move a pile's face-up cards only all together.
            - `one_card_only`: A foundation takes only the top card of a pile.
            - `take_back_not_allowed`: The rules keep cards on the foundations.
            - `stock_empty`: There is nothing to draw.
            - `stock_not_empty`: A recycle needs an empty stock.
            - `waste_empty`: There is nothing to recycle.
            - `no_passes_left`: The last pass through the stock has begun.
            - `undo_not_allowed`: The rules have no undo, or `scouting` is `blocked` and the last move showed a card.
            - `nothing_to_undo`: No move stands.
            - `no_undos_left`: The undo would be accepted, but `undo_limit` is used up.
            - `cannot_finish`: `can_finish` is false.
            - `game_stuck`: No progress is possible: only undo and resign are accepted.
            - `action_not_allowed`: This kind of game has no such action.
          x-extensible-enum: [card_not_available, wrong_source, does_not_fit, king_only, whole_run_only, one_card_only, take_back_not_allowed,
            stock_empty, stock_not_empty, waste_empty, no_passes_left, undo_not_allowed, nothing_to_undo, no_undos_left, cannot_finish,
            game_stuck, action_not_allowed]
        cause:
          type: string
          description: 'With `unauthorized`: what is wrong with a signed token.'
        applied:
          type: integer
          description: How many of the request's actions were applied.
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: Those of the applied actions.
      required: [type, title, status, code, detail]
    NewGameDeck:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Card'
      minItems: 52
      maxItems: 52
      description: Top card first.
    NewGameMetadata:
      type: object
      additionalProperties:
        type: string
        maxLength: 200
      maxProperties: 10
      description: Up to 10 strings of your own. They come back with the result.
      x-precisely:
        type: [object, 'null']
        additionalProperties:
          type: string
          maxLength: 200
        maxProperties: 10
        description: Up to 10 strings of your own. They come back with the result.
    RecordRequestDeck:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Card'
      minItems: 52
      maxItems: 52
      description: Top card first.
    RecordRequestMoves:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Action'
      minItems: 0
      maxItems: 5001
      description: Every action from the deal on.
    RecordRequestTimes:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/RequestTime'
      description: Ignored. An entry's record has it, for the organiser.
    SolutionRequestDeck:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Card'
      minItems: 52
      maxItems: 52
      description: Top card first.
    SolutionRequestMoves:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Action'
      minItems: 0
      maxItems: 5001
      description: Every action from the deal on.
    SolutionRequestTimes:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/RequestTime'
      description: Ignored. An entry's record has it, for the organiser.
    GradeRequestDeck:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Card'
      minItems: 52
      maxItems: 52
      description: Top card first.
    ErasuresToRepeatErasures:
      type: [array, 'null']
      items:
        type: string
        pattern: ^erased_([a-z2-7]{16})_([0-9]{13})$
      maxItems: 1000
      description: From the service's log, or `GET /v1/erasures`.
    NewChallengeDeck:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Card'
      minItems: 52
      maxItems: 52
      description: Top card first.
    NewChallengePlayers:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/PlayerReference'
      maxItems: 50
      description: The only players who may enter. Only the organiser can name them by `subject`.
    DayPlanDeck:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Card'
      minItems: 52
      maxItems: 52
      description: Top card first.
    NewRoundDeck:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/Card'
      minItems: 52
      maxItems: 52
      description: Top card first.
    NewMatchMetadata:
      type: object
      additionalProperties:
        type: string
        maxLength: 200
      maxProperties: 10
      description: Up to 10 strings of your own. They come back with the result.
      x-precisely:
        type: [object, 'null']
        additionalProperties:
          type: string
          maxLength: 200
        maxProperties: 10
        description: Up to 10 strings of your own. They come back with the result.
    NewWebhookEvents:
      type: [array, 'null']
      items:
        type: string
        x-extensible-enum: [game.ended, game.handed_in, match.ended, entry.ruled, day.excused, challenge.finalised, challenge.voided,
          tournament.finalised, player.merged, player.renamed, player.banned, player.unbanned, player.stats_reset, player.rated,
          player.erased]
        description: 'Today: `game.ended`, `game.handed_in`, `match.ended`, `entry.ruled`, `day.excused`, `challenge.finalised`,
          `challenge.voided`, `tournament.finalised`, `player.merged`, `player.renamed`, `player.banned`, `player.unbanned`,
          `player.stats_reset`, `player.rated`, `player.erased`.'
      minItems: 1
      description: 'The types of notice to send. Default: every type, those of later releases too.'
    NewWebhookHeaders:
      type: object
      additionalProperties:
        type: string
        maxLength: 4000
      description: Sent with each notice, such as `Authorization`. Their values are never shown.
      x-precisely:
        type: [object, 'null']
        additionalProperties:
          type: string
          maxLength: 4000
        description: Sent with each notice, such as `Authorization`. Their values are never shown.
    WebhookChangeEvents:
      type: [array, 'null']
      items:
        type: string
        x-extensible-enum: [game.ended, game.handed_in, match.ended, entry.ruled, day.excused, challenge.finalised, challenge.voided,
          tournament.finalised, player.merged, player.renamed, player.banned, player.unbanned, player.stats_reset, player.rated,
          player.erased]
        description: 'Today: `game.ended`, `game.handed_in`, `match.ended`, `entry.ruled`, `day.excused`, `challenge.finalised`,
          `challenge.voided`, `tournament.finalised`, `player.merged`, `player.renamed`, `player.banned`, `player.unbanned`,
          `player.stats_reset`, `player.rated`, `player.erased`.'
      minItems: 1
      description: The types of notice to send from now on.
    WebhookChangeHeaders:
      type: object
      additionalProperties:
        type: string
        maxLength: 4000
      description: Those to set. An empty value removes one. The rest stay, unless `url` is changed to another server.
      x-precisely:
        type: [object, 'null']
        additionalProperties:
          type: string
          maxLength: 4000
        description: Those to set. An empty value removes one. The rest stay, unless `url` is changed to another server.
    IssuerInputAliases:
      type: [array, 'null']
      items:
        type: string
        minLength: 1
        maxLength: 500
      maxItems: 5
      description: Other spellings of `iss` that are the same issuer, with the same users.
    SiteSettingsOrigins:
      type: [array, 'null']
      items:
        type: string
      maxItems: 100
      description: 'The origins whose pages may call the API and frame the site''s pages: `https://example.com`, `https://*.example.com`
        or `*`. Add `null` for a sandboxed frame.'
    SiteSettingsIssuers:
      type: [array, 'null']
      items:
        $ref: '#/components/schemas/IssuerInput'
      maxItems: 20
      description: Whose tokens sign players in.
  securitySchemes:
    gameToken:
      type: http
      scheme: bearer
      description: The `token` of a game, or of a seat in a match. It plays.
    watchToken:
      type: http
      scheme: bearer
      description: The `watch_token` of a game or a match. It only reads.
    playerToken:
      type: http
      scheme: bearer
      description: A guest's `token`, or a JWT from one of the site's `issuers` or signed with its player secret.
    adminKey:
      type: http
      scheme: bearer
      description: The site's `admin_key`. The root site's is KLONDIKE_ADMIN_KEY.
    metricsKey:
      type: http
      scheme: bearer
      description: KLONDIKE_METRICS_KEY.
    streamToken:
      type: apiKey
      in: query
      name: token
      description: The `watch_token` in the address, for EventSource, which cannot set a header.
