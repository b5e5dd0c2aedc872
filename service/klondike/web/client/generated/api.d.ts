// Made from openapi.yaml by `npm run generate`.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description Each suit's pile, under `C`, `D`, `H` and `S`. All four are always there. */
        Foundations: {
            [key: string]: components["schemas"]["Card"][];
        };
        /** @description What wins a game: `win`, all 52 cards; `cards`, that `count` on the foundations; `rank`, `count` cards of that `rank` there; `card`, that `card` there; or `score`, that many `points`. */
        Goal: {
            /**
             * @description Today: `win`, `cards`, `rank`, `card`, `score`.
             * @enum {string}
             */
            type: "win" | "cards" | "rank" | "card" | "score";
            count?: number;
            /** @description One of A23456789TJQK. */
            rank?: string;
            card?: components["schemas"]["Card"];
            points?: number;
        };
        /**
         * @description Undoing a move that showed a card is free (`allowed`), ranks an attempt below those that got as far
         *     without it (`ranked_lower`), or is refused (`blocked`).
         * @enum {string}
         */
        Scouting: "allowed" | "ranked_lower" | "blocked";
        /**
         * @description Rank, then suit.
         * @enum {string}
         */
        Card: "AC" | "AD" | "AH" | "AS" | "2C" | "2D" | "2H" | "2S" | "3C" | "3D" | "3H" | "3S" | "4C" | "4D" | "4H" | "4S" | "5C" | "5D" | "5H" | "5S" | "6C" | "6D" | "6H" | "6S" | "7C" | "7D" | "7H" | "7S" | "8C" | "8D" | "8H" | "8S" | "9C" | "9D" | "9H" | "9S" | "TC" | "TD" | "TH" | "TS" | "JC" | "JD" | "JH" | "JS" | "QC" | "QD" | "QH" | "QS" | "KC" | "KD" | "KH" | "KS";
        /** @description `null` is a face-down card. */
        CardOrHidden: components["schemas"]["Card"] | null;
        /**
         * @description `t1` to `t7` are the tableau. `f1` to `f8` are a match's foundations.
         * @enum {string}
         */
        PileName: "t1" | "t2" | "t3" | "t4" | "t5" | "t6" | "t7" | "foundation" | "waste" | "stock" | "f1" | "f2" | "f3" | "f4" | "f5" | "f6" | "f7" | "f8";
        /**
         * @description A named set of rules.
         *
         *     Today: `classic`, `turn-one`, `three-passes`, `one-pass`, `bicycle`, `thoughtful`, `vegas`, `vegas-three`, `windows`, `windows-turn-one`.
         * @enum {string}
         */
        VariantName: "classic" | "turn-one" | "three-passes" | "one-pass" | "bicycle" | "thoughtful" | "vegas" | "vegas-three" | "windows" | "windows-turn-one";
        /**
         * @description A scoring system.
         *
         *     Today: `none`, `vegas`, `windows`, `windows-timed`.
         * @enum {string}
         */
        Scoring: "none" | "vegas" | "windows" | "windows-timed";
        /**
         * @description How often a player who cannot see the hidden cards wins the deal.
         *
         *     Today: `easy`, `medium`, `hard`.
         * @enum {string}
         */
        Difficulty: "easy" | "medium" | "hard";
        CardMove: {
            /** @enum {string} */
            type: "move";
            /** @description It moves with every card on top of it. */
            card: components["schemas"]["Card"];
            /** @enum {string} */
            to: "t1" | "t2" | "t3" | "t4" | "t5" | "t6" | "t7" | "foundation";
            /**
             * @description Optional in a request, and checked when given. Always in `legal_moves`.
             * @enum {string}
             */
            from?: "t1" | "t2" | "t3" | "t4" | "t5" | "t6" | "t7" | "waste" | "foundation";
        };
        PlainAction: {
            /** @enum {string} */
            type: "draw" | "recycle" | "undo" | "finish" | "resign";
        };
        /** @description A `move` needs `card` and `to`. Every other action has only its `type`. */
        Action: components["schemas"]["CardMove"] | components["schemas"]["PlainAction"];
        Event: {
            /**
             * @description In order of happening. Ignore a type that you do not know.
             *
             *     - `moved`: `cards` went `from` one pile `to` another.
             *     - `flipped`: the card in `cards` turned face up on the pile `to`.
             *     - `drew`: `cards` were turned onto the waste, the last on top.
             *     - `recycled`: the waste became the stock.
             *     - `undone`: `cards` went back `from` one pile `to` another, and are listed as they now lie there.
             *     - `stuck`: no progress is possible, but a move can be undone.
             *     - `ended`: play is over.
             *     - `joined`, `passed`, `turn`: in a match, seat 1 was taken, `seat` said it is stuck, or it is now `seat`'s turn.
             * @enum {string}
             */
            type: "moved" | "flipped" | "drew" | "recycled" | "undone" | "stuck" | "ended" | "joined" | "passed" | "turn";
            /** @description The version that it belongs to. */
            version: number;
            cards?: components["schemas"]["CardOrHidden"][];
            from?: components["schemas"]["PileName"];
            to?: components["schemas"]["PileName"];
            /** @description Its effect on the score, if the game has one. */
            points?: number;
            /** @description With `undone`: the card that the move had turned up is face down again. */
            covered?: boolean;
            /** @description With `ended`. */
            status?: string;
            /** @description With `ended`. */
            end_reason?: string;
            /** @description In a match, whose it is. */
            seat?: number;
            /** @description With `ended`, in a match. */
            winner?: number | null;
        };
        TableauPile: {
            /** @description Shown only in a thoughtful game. */
            down: components["schemas"]["CardOrHidden"][];
            up: components["schemas"]["Card"][];
        };
        Rules: {
            draw: number;
            /** @description `null` is no limit. */
            passes: number | null;
            reshuffle: boolean;
            blind_draw: boolean;
            partial_runs: boolean;
            take_back: boolean;
            thoughtful: boolean;
            undo: boolean;
            scoring: components["schemas"]["Scoring"];
        };
        PlayerName: {
            id: string;
            /** @description The player's own text: escape it. */
            name: string;
        };
        Game: {
            /** @description `t1` to `t7`. */
            tableau: components["schemas"]["TableauPile"][];
            /** @description The last is turned next. */
            stock: components["schemas"]["CardOrHidden"][];
            /** @description Only the last plays. */
            waste: components["schemas"]["CardOrHidden"][];
            /** @description How many cards of the latest draw still lie on the waste; at least 1 unless it is empty. */
            waste_fan: number;
            /** @description The trip through the stock, from 1. */
            pass: number;
            /** @description `null` is no limit. */
            recycles_left: number | null;
            /** @description Rises by one with each accepted action, and when time runs out. */
            version: number;
            /**
             * @description When `stuck`, only `undo` and `resign` are accepted.
             *
             *     Today: `playing`, `stuck`, `won`, `lost`.
             * @enum {string}
             */
            status: "playing" | "stuck" | "won" | "lost";
            /**
             * @description Today: `complete`, `no_moves`, `resigned`, `time_up`, `goal_reached`, `move_limit`.
             * @enum {string|null}
             */
            end_reason: "complete" | "no_moves" | "resigned" | "time_up" | "goal_reached" | "move_limit" | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description `null` while it is secret, and for a game dealt from a `deck`. */
            seed: string | null;
            foundations: components["schemas"]["Foundations"];
            /** @description `null` under the scoring `none`. */
            score: number | null;
            /** @description The draws, recycles and card moves that stand. */
            moves: number;
            undos: number;
            hints: number;
            /** @description By the server's clock, from the deal to now or the end, less any pauses. */
            elapsed_ms: number;
            /** @description Every legal `move`, `draw` and `recycle`. Empty unless `playing`. */
            legal_moves: components["schemas"]["Action"][];
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            /** @description What remains of `move_limit`. A move that was undone stays spent. */
            moves_left: number | null;
            /** @description Grants included. */
            undo_limit: number | null;
            /** @description What remains of `undo_limit`. At 0, `can_undo` is false. */
            undos_left: number | null;
            scouting: components["schemas"]["Scouting"];
            /** @description Undos of a move that showed a card. */
            scouted: number;
            /** @description Whether the next undo would add to `scouted`. */
            undo_scouts: boolean;
            can_undo: boolean;
            /** @description Whether `finish` is accepted. It then always wins. */
            can_finish: boolean;
            id: string;
            /** @description Whose game it is. */
            player: components["schemas"]["PlayerName"] | null;
            /**
             * @description Today: `organiser`, `player`, `anonymous`.
             * @enum {string}
             */
            created_by: "organiser" | "player" | "anonymous";
            /**
             * @description `creator` if a request gave the seed or the deck.
             *
             *     Today: `server`, `creator`.
             * @enum {string}
             */
            dealt_by: "server" | "creator";
            /** @description As given. Everyone who can read the game sees it. */
            metadata: {
                [key: string]: string;
            };
            hints_allowed: boolean;
            /** @description Grants included. */
            hint_limit: number | null;
            /** @description What remains of `hint_limit`. */
            hints_left: number | null;
            hints_granted: number;
            undos_granted: number;
            /** @description The deal was proved winnable before it was dealt. False says nothing of it. */
            winnable: boolean;
            /** @description If the service chose the deal for it. */
            difficulty: components["schemas"]["Difficulty"] | null;
            /** @description Whether a hint may use hidden cards. */
            peek: boolean;
            /** @description Whether a hint has used hidden cards. */
            peeked: boolean;
            /** @description Its clock stands still, until it is resumed or an action is accepted. */
            paused: boolean;
            /** @description The challenge that this is an attempt at, or practice for. */
            challenge_id: string | null;
            /**
             * Format: date-time
             * @description When it runs out of time.
             */
            deadline: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description Each accepted action puts it off.
             */
            expires_at: string;
        };
        GameUpdate: {
            events: components["schemas"]["Event"][];
            game: components["schemas"]["Game"];
        };
        Variant: {
            name: components["schemas"]["VariantName"];
            description: string;
            rules: components["schemas"]["Rules"];
        };
        Variants: {
            variants: components["schemas"]["Variant"][];
        };
        GameNumber: {
            /**
             * @description Whose numbering it is.
             *
             *     Today: `pysolfc`, `kpat`, `greenfelt`, `microsoft`, `shootme`.
             * @enum {string}
             */
            program: "pysolfc" | "kpat" | "greenfelt" | "microsoft" | "shootme";
            /** @description As that program shows it. */
            value: string;
        };
        RuleOverrides: {
            /** @description Cards turned at a time. */
            draw?: number | null;
            /** @description Trips through the stock. Here `null` is a value: no limit. */
            passes?: number | null;
            /** @description A recycle shuffles the waste. Needs a limit on `passes`. */
            reshuffle?: boolean | null;
            /** @description Only the waste's top card is ever shown. */
            blind_draw?: boolean | null;
            /** @description Part of a run may move between piles. */
            partial_runs?: boolean | null;
            /** @description A foundation's top card may return to the tableau. */
            take_back?: boolean | null;
            /** @description Every card is shown. Not with `blind_draw`. */
            thoughtful?: boolean | null;
            /** @description Moves can be undone. */
            undo?: boolean | null;
            /** @description The scoring system. */
            scoring?: components["schemas"]["Scoring"] | null;
        };
        PlayerReference: {
            /** @description A player who exists, guest or not. */
            id?: string | null;
            /** @description In place of `id`: their token's `sub`. */
            subject?: string | null;
            /** @description With `subject`: its `iss`. Leave it out for tokens signed with the site's player secret. */
            issuer?: string | null;
            /** @description With `subject`: their name, if they have not signed in before. */
            name?: string | null;
        };
        NewGame: {
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description Have the server choose a deal that it has proved winnable. Not with a deal of your own. */
            winnable?: boolean | null;
            /** @description Implies `winnable`. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description The same seed always gives the same deal. A whole number is taken too, and means its decimal string. */
            seed?: string | number | null;
            /** @description Top card first. */
            deck?: components["schemas"]["NewGameDeck"];
            /** @description A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`. */
            import?: string | null;
            /** @description Another program's game number. Kept as a `deck`. */
            number?: components["schemas"]["GameNumber"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description Allow hints. Default: true. */
            hints?: boolean | null;
            /** @description How many hints are given. Default: any number. */
            hint_limit?: number | null;
            /** @description Allow hints that use the hidden cards. Default: true. */
            peek?: boolean | null;
            /** @description From the deal on. The game then cannot be paused. */
            time_limit_seconds?: number | null;
            /** @description Up to 10 strings of your own. They come back with the result. */
            metadata?: components["schemas"]["NewGameMetadata"];
            /** @description With the organiser's key: whose game it is. */
            player?: components["schemas"]["PlayerReference"] | null;
        };
        GameWithTokens: {
            /** @description `t1` to `t7`. */
            tableau: components["schemas"]["TableauPile"][];
            /** @description The last is turned next. */
            stock: components["schemas"]["CardOrHidden"][];
            /** @description Only the last plays. */
            waste: components["schemas"]["CardOrHidden"][];
            /** @description How many cards of the latest draw still lie on the waste; at least 1 unless it is empty. */
            waste_fan: number;
            /** @description The trip through the stock, from 1. */
            pass: number;
            /** @description `null` is no limit. */
            recycles_left: number | null;
            /** @description Rises by one with each accepted action, and when time runs out. */
            version: number;
            /**
             * @description When `stuck`, only `undo` and `resign` are accepted.
             *
             *     Today: `playing`, `stuck`, `won`, `lost`.
             * @enum {string}
             */
            status: "playing" | "stuck" | "won" | "lost";
            /**
             * @description Today: `complete`, `no_moves`, `resigned`, `time_up`, `goal_reached`, `move_limit`.
             * @enum {string|null}
             */
            end_reason: "complete" | "no_moves" | "resigned" | "time_up" | "goal_reached" | "move_limit" | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description `null` while it is secret, and for a game dealt from a `deck`. */
            seed: string | null;
            foundations: components["schemas"]["Foundations"];
            /** @description `null` under the scoring `none`. */
            score: number | null;
            /** @description The draws, recycles and card moves that stand. */
            moves: number;
            undos: number;
            hints: number;
            /** @description By the server's clock, from the deal to now or the end, less any pauses. */
            elapsed_ms: number;
            /** @description Every legal `move`, `draw` and `recycle`. Empty unless `playing`. */
            legal_moves: components["schemas"]["Action"][];
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            /** @description What remains of `move_limit`. A move that was undone stays spent. */
            moves_left: number | null;
            /** @description Grants included. */
            undo_limit: number | null;
            /** @description What remains of `undo_limit`. At 0, `can_undo` is false. */
            undos_left: number | null;
            scouting: components["schemas"]["Scouting"];
            /** @description Undos of a move that showed a card. */
            scouted: number;
            /** @description Whether the next undo would add to `scouted`. */
            undo_scouts: boolean;
            can_undo: boolean;
            /** @description Whether `finish` is accepted. It then always wins. */
            can_finish: boolean;
            id: string;
            /** @description Whose game it is. */
            player: components["schemas"]["PlayerName"] | null;
            /**
             * @description Today: `organiser`, `player`, `anonymous`.
             * @enum {string}
             */
            created_by: "organiser" | "player" | "anonymous";
            /**
             * @description `creator` if a request gave the seed or the deck.
             *
             *     Today: `server`, `creator`.
             * @enum {string}
             */
            dealt_by: "server" | "creator";
            /** @description As given. Everyone who can read the game sees it. */
            metadata: {
                [key: string]: string;
            };
            hints_allowed: boolean;
            /** @description Grants included. */
            hint_limit: number | null;
            /** @description What remains of `hint_limit`. */
            hints_left: number | null;
            hints_granted: number;
            undos_granted: number;
            /** @description The deal was proved winnable before it was dealt. False says nothing of it. */
            winnable: boolean;
            /** @description If the service chose the deal for it. */
            difficulty: components["schemas"]["Difficulty"] | null;
            /** @description Whether a hint may use hidden cards. */
            peek: boolean;
            /** @description Whether a hint has used hidden cards. */
            peeked: boolean;
            /** @description Its clock stands still, until it is resumed or an action is accepted. */
            paused: boolean;
            /** @description The challenge that this is an attempt at, or practice for. */
            challenge_id: string | null;
            /**
             * Format: date-time
             * @description When it runs out of time.
             */
            deadline: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description Each accepted action puts it off.
             */
            expires_at: string;
            /** @description Plays the game. Keep it secret. */
            token: string;
            /** @description Only reads the game. */
            watch_token: string;
        };
        GameProblem: components["schemas"]["Problem"] & {
            game?: components["schemas"]["Game"];
        };
        MovesRequest: {
            /** @description Applied in order. */
            moves: components["schemas"]["Action"][];
            /** @description The version that the moves were chosen at. If stale, nothing is applied. */
            version?: number | null;
        };
        MovesResult: {
            events: components["schemas"]["Event"][];
            game: components["schemas"]["Game"];
            /** @description Fewer than were sent if one of them ended the game. */
            applied: number;
        };
        ScoreItem: {
            name: string;
            count: number;
            /** @description For all `count` of them. */
            points: number;
        };
        Score: {
            points: number;
            items: components["schemas"]["ScoreItem"][];
        };
        Scores: {
            vegas: components["schemas"]["Score"];
            windows: components["schemas"]["Score"];
            "windows-timed": components["schemas"]["Score"];
        };
        GameRecord: {
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description Left out if it is `win`. */
            goal?: components["schemas"]["Goal"];
            move_limit?: number;
            /** @description Grants included. */
            undo_limit?: number;
            /** @description Left out if it is `allowed`. */
            scouting?: components["schemas"]["Scouting"];
            /** @description Left out while the deal is secret. */
            seed?: string;
            /** @description In place of `seed`, for a game dealt from a deck. */
            deck?: components["schemas"]["Card"][];
            /** @description Every accepted action, undos included. */
            moves: components["schemas"]["Action"][];
            elapsed_ms: number;
            /** @description Present if the game then ran out of time. */
            time_up?: boolean;
        };
        Events: {
            events: components["schemas"]["Event"][];
        };
        ReplayedGame: {
            /** @description `t1` to `t7`. */
            tableau: components["schemas"]["TableauPile"][];
            /** @description The last is turned next. */
            stock: components["schemas"]["CardOrHidden"][];
            /** @description Only the last plays. */
            waste: components["schemas"]["CardOrHidden"][];
            /** @description How many cards of the latest draw still lie on the waste; at least 1 unless it is empty. */
            waste_fan: number;
            /** @description The trip through the stock, from 1. */
            pass: number;
            /** @description `null` is no limit. */
            recycles_left: number | null;
            /** @description Rises by one with each accepted action, and when time runs out. */
            version: number;
            /**
             * @description When `stuck`, only `undo` and `resign` are accepted.
             *
             *     Today: `playing`, `stuck`, `won`, `lost`.
             * @enum {string}
             */
            status: "playing" | "stuck" | "won" | "lost";
            /**
             * @description Today: `complete`, `no_moves`, `resigned`, `time_up`, `goal_reached`, `move_limit`.
             * @enum {string|null}
             */
            end_reason: "complete" | "no_moves" | "resigned" | "time_up" | "goal_reached" | "move_limit" | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description `null` while it is secret, and for a game dealt from a `deck`. */
            seed: string | null;
            foundations: components["schemas"]["Foundations"];
            /** @description `null` under the scoring `none`. */
            score: number | null;
            /** @description The draws, recycles and card moves that stand. */
            moves: number;
            undos: number;
            hints: number;
            /** @description By the server's clock, from the deal to now or the end, less any pauses. */
            elapsed_ms: number;
            /** @description Every legal `move`, `draw` and `recycle`. Empty unless `playing`. */
            legal_moves: components["schemas"]["Action"][];
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            /** @description What remains of `move_limit`. A move that was undone stays spent. */
            moves_left: number | null;
            /** @description Grants included. */
            undo_limit: number | null;
            /** @description What remains of `undo_limit`. At 0, `can_undo` is false. */
            undos_left: number | null;
            scouting: components["schemas"]["Scouting"];
            /** @description Undos of a move that showed a card. */
            scouted: number;
            /** @description Whether the next undo would add to `scouted`. */
            undo_scouts: boolean;
            can_undo: boolean;
            /** @description Whether `finish` is accepted. It then always wins. */
            can_finish: boolean;
        };
        ReplayedGameProblem: components["schemas"]["Problem"] & {
            game?: components["schemas"]["ReplayedGame"];
        };
        RecordRequest: {
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description The same seed always gives the same deal. A whole number is taken too, and means its decimal string. */
            seed?: string | number | null;
            /** @description Top card first. */
            deck?: components["schemas"]["RecordRequestDeck"];
            /** @description A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`. */
            import?: string | null;
            /** @description Another program's game number. Kept as a `deck`. */
            number?: components["schemas"]["GameNumber"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description Every action from the deal on. */
            moves?: components["schemas"]["RecordRequestMoves"];
            /** @description How long the game took, for timed scoring. Default: 0. */
            elapsed_ms?: number | null;
            /** @description The game ran out of time after these moves. */
            time_up?: boolean | null;
            /** @description Ignored. An entry's record has it, for the organiser. */
            times?: components["schemas"]["RecordRequestTimes"];
            /** @description Ignored. An entry's record has it. */
            player?: components["schemas"]["PlayerName"] | null;
        };
        ReplayResult: {
            events: components["schemas"]["Event"][];
            game: components["schemas"]["ReplayedGame"];
            applied: number;
        };
        DealPackRequest: {
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description Have the server choose a deal that it has proved winnable. Not with a deal of your own. */
            winnable?: boolean | null;
            /** @description Implies `winnable`. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description Default: 1. */
            count?: number | null;
        };
        PackedDeal: {
            seed: string;
            /** @description Top card first. */
            deck: components["schemas"]["Card"][];
        };
        DealPack: {
            deals: components["schemas"]["PackedDeal"][];
        };
        /**
         * @description `winnable` and `unwinnable` are proved. `unknown` means that time ran out.
         * @enum {string}
         */
        Verdict: "winnable" | "unwinnable" | "unknown";
        HintRequest: {
            /** @description Use the hidden cards too. The game then counts as it stands now, and as not won. */
            peek?: boolean | null;
        };
        Hint: {
            /** @description One of `legal_moves`, or `null` when nothing helps. */
            move: components["schemas"]["Action"] | null;
            /** @description Without `peek`: why, as a code such as `turns_card_up` or `frees_pile`. `null` when `move` is. docs/hints.md lists the codes, and more may come. */
            reason?: string | null;
            /** @description The version of the game that the hint is for. */
            version: number;
            /** @description With `peek`. */
            verdict?: components["schemas"]["Verdict"];
            /** @description With a `null` for `undos_to_win`: whether the deal could be won from its start. */
            deal_verdict?: components["schemas"]["Verdict"];
            /** @description With `unwinnable`: how many undos lead back to a game that can be won, if any do. */
            undos_to_win?: number | null;
        };
        /** @description A game part of the way through, as a `thoughtful` game shows it. Its other fields are passed over. */
        Position: {
            /** @description Each pile's cards, bottom first. */
            tableau: {
                down?: components["schemas"]["Card"][];
                up?: components["schemas"]["Card"][];
            }[];
            /** @description The next card last. */
            stock?: components["schemas"]["Card"][];
            /** @description The top card last. */
            waste?: components["schemas"]["Card"][];
            foundations?: {
                C?: components["schemas"]["Card"][];
                D?: components["schemas"]["Card"][];
                H?: components["schemas"]["Card"][];
                S?: components["schemas"]["Card"][];
            };
            /** @description The trip through the stock. Default: 1. */
            pass?: number;
            rules?: components["schemas"]["RuleOverrides"];
        };
        SolutionRequest: {
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description The same seed always gives the same deal. A whole number is taken too, and means its decimal string. */
            seed?: string | number | null;
            /** @description Top card first. */
            deck?: components["schemas"]["SolutionRequestDeck"];
            /** @description A deal or a position as text, in a format of another program. */
            import?: string | null;
            /** @description Another program's game number. Kept as a `deck`. */
            number?: components["schemas"]["GameNumber"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description Every action from the deal on. */
            moves?: components["schemas"]["SolutionRequestMoves"];
            /** @description How long the game took, for timed scoring. Default: 0. */
            elapsed_ms?: number | null;
            /** @description The game ran out of time after these moves. */
            time_up?: boolean | null;
            /** @description Ignored. An entry's record has it, for the organiser. */
            times?: components["schemas"]["SolutionRequestTimes"];
            /** @description Ignored. An entry's record has it. */
            player?: components["schemas"]["PlayerName"] | null;
            /** @description In place of a deal and `moves`. Its own `rules` apply, unless `variant` is given. */
            position?: components["schemas"]["Position"] | null;
            /** @description How long to search. Default: 1000. */
            budget_ms?: number | null;
            /** @description Spend the budget on a shorter line: fewer actions, not counting recycles. */
            shortest?: boolean | null;
            /** @description Leave `moves` empty, which is quicker. */
            verdict_only?: boolean | null;
            /** @description Add `start` and `events`, from which the line can be shown. */
            replay?: boolean | null;
        };
        Solution: {
            verdict: components["schemas"]["Verdict"];
            /** @description With `winnable`, they win from the position. Otherwise, or with `verdict_only`, empty. */
            moves: components["schemas"]["Action"][];
            /** @description With `replay`: the game before `moves`. */
            start?: components["schemas"]["ReplayedGame"];
            /** @description With `replay`: what `moves` do to it. */
            events?: components["schemas"]["Event"][];
            /** @description With `shortest`: whether it is proved that no win is shorter. Never with a `goal` or a `move_limit`. */
            proved_shortest?: boolean;
        };
        GradeRequest: {
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description The same seed always gives the same deal. A whole number is taken too, and means its decimal string. */
            seed?: string | number | null;
            /** @description Top card first. */
            deck?: components["schemas"]["GradeRequestDeck"];
            /** @description A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`. */
            import?: string | null;
            /** @description Another program's game number. Kept as a `deck`. */
            number?: components["schemas"]["GameNumber"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description How long to search for the verdict. Default: 1000. */
            budget_ms?: number | null;
        };
        Grade: {
            verdict: components["schemas"]["Verdict"];
            /** @description `null` unless it is `winnable`. */
            difficulty: components["schemas"]["Difficulty"] | null;
        };
        ReviewStep: {
            /** @description The version of the game at this position. */
            version: number;
            /** @description Of winning from here with good play, from 0 to 1, by what the player had seen. */
            chance: number;
        };
        Mistake: {
            /** @description The version that the action made. It was chosen at the one before. */
            version: number;
            /** @description What was played. */
            move: components["schemas"]["Action"];
            /** @description What should have been. */
            better: components["schemas"]["Action"];
            /** @description Why `better` is, as the code of a hint's `reason`. docs/hints.md lists them, and more may come. */
            reason: string;
            /** @description The chance that it gave away. */
            loss: number;
            /**
             * @description From a `loss` of 0.05, 0.1 and 0.2.
             *
             *     Today: `inaccuracy`, `mistake`, `blunder`.
             * @enum {string}
             */
            grade: "inaccuracy" | "mistake" | "blunder";
        };
        Review: {
            /**
             * @description `cards` is for Vegas scoring with no lesser goal. `chance`, `loss` and `luck` are then shares of the 52 cards, and a grade takes a quarter of the `loss`.
             *
             *     Today: `win`, `cards`.
             * @enum {string}
             */
            measure: "win" | "cards";
            /** @description Each position from the deal on, without those that were undone. */
            steps: components["schemas"]["ReviewStep"][];
            /** @description In order. Only what the player had seen is held against them. */
            mistakes: components["schemas"]["Mistake"][];
            /** @description From 0 to 100. */
            accuracy: number;
            /** @description The chance that the hidden cards gave or took, from -1 to 1. */
            luck: number;
            /** @description Whether the deal could be won with every card known. `null` if that was not proved. */
            winnable: boolean | null;
            /** @description The version of the action that made the game unwinnable. `null` if none did, or that was not proved. */
            lost_at: number | null;
            /** @description The action at `lost_at` was no mistake: it lost only because of where the hidden cards lay. */
            unlucky: boolean;
        };
        Naming: {
            /** @description In any script. It need not be unique. */
            name: string;
        };
        NewGuest: {
            id: string;
            /** @description The player's own text: escape it. */
            name: string;
            /** @description The guest's only credential. It is not shown again. */
            token: string;
        };
        OfflineStats: {
            played: number;
            won: number;
        };
        MatchStats: {
            /** @description Matches that began, and have ended. */
            played: number;
            won: number;
        };
        Stats: {
            /** @description Games that have ended, or expired after an action. */
            played: number;
            won: number;
            /** @description Of the games in `variants`. */
            best_time_ms: number | null;
            /** @description Games that were handed in as records. They count nowhere else. */
            offline: components["schemas"]["OfflineStats"];
            /** @description They count nowhere else. */
            matches: components["schemas"]["MatchStats"];
            /** @description The sum of the scores of the games in `variants` that had Vegas scoring. */
            vegas_balance: number;
            /** @description By name. Only games under a variant's own rules, with the goal `win`, count here. */
            variants: {
                [key: string]: components["schemas"]["VariantStats"];
            };
            /** @description By name. */
            series: {
                [key: string]: components["schemas"]["SeriesStats"];
            };
            /** @description By name. */
            ladders: {
                [key: string]: components["schemas"]["LadderStats"];
            };
        };
        Player: {
            id: string;
            /** @description The player's own text: escape it. */
            name: string;
            /** @description Also true of a provider's anonymous user. */
            guest: boolean;
            banned: boolean;
            /** @description Only for the organiser: why they are banned, if that was given. */
            reason?: string;
            /** @description They cannot rename themselves: the organiser locked it, or the site's `names` is `signed`. */
            name_locked: boolean;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description Each use of the player's token puts it off.
             */
            expires_at: string;
            /** @description The `sub` that they signed in with. `null` for a guest. */
            subject: string | null;
            /** @description Who signed them in. `null` for a guest, and for the site's own player secret. */
            issuer: string | null;
            /** @description For a guest: the account that has taken over their results. */
            merged_into: string | null;
            /** @description Without games on a deal that the player chose. A game counts up to its first peek. */
            stats: components["schemas"]["Stats"];
        };
        PlayerGames: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The newest first. */
            games: components["schemas"]["GameWithTokens"][];
        };
        ExportedGame: {
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description Left out if it is `win`. */
            goal?: components["schemas"]["Goal"];
            move_limit?: number;
            /** @description Grants included. */
            undo_limit?: number;
            /** @description Left out if it is `allowed`. */
            scouting?: components["schemas"]["Scouting"];
            /** @description Left out while the deal is secret. */
            seed?: string;
            /** @description In place of `seed`, for a game dealt from a deck. */
            deck?: components["schemas"]["Card"][];
            /** @description Every accepted action, undos included. */
            moves: components["schemas"]["Action"][];
            elapsed_ms: number;
            /** @description Present if the game then ran out of time. */
            time_up?: boolean;
            id: string;
            status: string;
            metadata: {
                [key: string]: string;
            };
            /** Format: date-time */
            created_at: string;
        };
        ExportedEntry: {
            challenge_id: string;
            won: boolean;
            cards: number;
            score: number | null;
            moves: number;
            elapsed_ms: number;
            suspect: boolean;
            undos: number;
            scouted: number;
            hints: number;
            hints_granted: number;
            undos_granted: number;
            /** Format: date-time */
            finished_at: string;
            disqualified: boolean;
            reason: string | null;
            record: components["schemas"]["GameRecord"];
        };
        ExportedResult: {
            /** @description `series-` and its name, or `tournament-` and its id. */
            contest: string;
            /** @description A day's date, or a round's id. `earlier` is the sum of days whose months have expired. */
            round: string;
            /** @description 1, except for `earlier`. */
            played: number;
            wins: number;
            won: boolean;
            cards: number;
            elapsed_ms: number;
        };
        Exclusion: {
            /** @description Its id. */
            tournament?: string;
            /** @description Its name. */
            series?: string;
            reason: string | null;
        };
        ExportedGroup: {
            id: string;
            name: string;
            size: number;
        };
        PlayerExport: {
            player: components["schemas"]["Player"];
            games: components["schemas"]["ExportedGame"][];
            /** @description The player's best attempt at each challenge. */
            entries: components["schemas"]["ExportedEntry"][];
            /** @description What standings add up. These outlive the entries. */
            standings: components["schemas"]["ExportedResult"][];
            /** @description What they have been put out of, if anything. */
            exclusions?: components["schemas"]["Exclusion"][];
            groups: components["schemas"]["ExportedGroup"][];
            matches: components["schemas"]["MatchRecord"][];
        };
        MergeRequest: {
            /** @description The guest's `token`. It stops working. */
            guest_token: string;
        };
        Players: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            players: components["schemas"]["Player"][];
        };
        Moderation: {
            /** @description A new name. It sets `name_locked` unless that is given. */
            name?: string | null;
            /** @description Neither the player nor their signed token can change the name. */
            name_locked?: boolean | null;
            /** @description A banned player is on no leaderboard, and cannot create or enter a challenge. */
            banned?: boolean | null;
            /** @description With `banned: true`: why. Only the organiser sees it. It goes when the ban is lifted, or the player erased. */
            reason?: string | null;
        };
        Erasures: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The newest first. Each is a hash and a time. */
            erasures: string[];
        };
        ErasuresToRepeat: {
            /** @description From the service's log, or `GET /v1/erasures`. */
            erasures?: components["schemas"]["ErasuresToRepeatErasures"];
        };
        ErasedAgain: {
            /** @description How many players that erased. */
            erased: number;
        };
        LadderStats: {
            /** @description A new player has 1500. */
            rating: number;
            /** @description They have had fewer than 10 rated races. */
            provisional: boolean;
            /** @description Rated races. */
            played: number;
            /** @description Those in which they did better than every rival. */
            won: number;
        };
        SeriesStats: {
            /** @description Games that have ended, or expired after an action. */
            played: number;
            won: number;
            best_time_ms: number | null;
            /** @description Challenge dates won in a row, up to today or yesterday. */
            current_streak: number;
            longest_streak: number;
        };
        VariantStats: {
            /** @description Games that have ended, or expired after an action. */
            played: number;
            won: number;
            best_time_ms: number | null;
            /** @description In a win. */
            fewest_moves: number | null;
            best_score: number | null;
            /** @description Games won in a row. */
            current_streak: number;
            longest_streak: number;
        };
        MyDay: {
            /** @description As YYYY-MM-DD. */
            date: string;
            /**
             * @description `made_up` is a past day that was won as practice. It adds to no board or streak.
             *
             *     Today: `won`, `played`, `made_up`, `excused`, `voided`.
             * @enum {string}
             */
            result: "won" | "played" | "made_up" | "excused" | "voided";
        };
        MyDays: {
            /** @description Each day of the month that has a result, in order. */
            days: components["schemas"]["MyDay"][];
        };
        OfflineGame: {
            /** @description False if the player had already handed in a game on this deal, under these rules. */
            counted: boolean;
            won: boolean;
            /** @description The player's totals now. */
            offline: components["schemas"]["OfflineStats"];
        };
        NewChallenge: {
            /** @description The same seed always gives the same deal. A whole number is taken too, and means its decimal string. */
            seed?: string | number | null;
            /** @description Top card first. */
            deck?: components["schemas"]["NewChallengeDeck"];
            /** @description A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`. */
            import?: string | null;
            /** @description Another program's game number. Kept as a `deck`. */
            number?: components["schemas"]["GameNumber"] | null;
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description Have the server choose a deal that it has proved winnable. Not with a deal of your own. */
            winnable?: boolean | null;
            /** @description Implies `winnable`. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description For players to see. */
            title?: string | null;
            /**
             * @description By `time` and `moves`, the goal and then more cards come first. Default: `time`.
             *
             *     Today: `time`, `moves`, `score`.
             * @enum {string|null}
             */
            rank_by?: "time" | "moves" | "score" | null;
            /** @description For each player, whose best is ranked. Default: 1. */
            attempts?: number | null;
            /** @description For each attempt. Default: 3600. */
            time_limit_seconds?: number | null;
            /** @description Allow fair hints. Default: false, but true with a `hint_limit`. */
            hints?: boolean | null;
            /** @description For each attempt, and each practice game. Default: any number. */
            hint_limit?: number | null;
            /** @description Allow peeking hints in practice. A ranked attempt never gets one. Default: true. */
            peek?: boolean | null;
            /** @description Admit guests. Default: true. */
            guests?: boolean | null;
            /** @description Rank wins of under 150 ms a move. Default: false, but true in a player's challenge. */
            rank_suspect?: boolean | null;
            /**
             * Format: date-time
             * @description Default: now.
             */
            opens_at?: string | null;
            /**
             * Format: date-time
             * @description No attempt begins from then on. Default: a day after `opens_at`.
             */
            closes_at?: string | null;
            /** @description Makes it a race, which ends once every seat's attempts have. Default: as many as `players` names. */
            seats?: number | null;
            /** @description The only players who may enter. Only the organiser can name them by `subject`. */
            players?: components["schemas"]["NewChallengePlayers"];
            /**
             * @description `together`: the race is `waiting` until it is started, or `closes_at`. Default: `anytime`.
             * @enum {string|null}
             */
            start?: "anytime" | "together" | null;
        };
        Challenge: {
            title: string | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description The goal is proved to be within reach. */
            winnable: boolean;
            difficulty: components["schemas"]["Difficulty"] | null;
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description Today: `time`, `moves`, `score`.
             * @enum {string}
             */
            rank_by: "time" | "moves" | "score";
            attempts: number;
            time_limit_seconds: number;
            hints: boolean;
            hint_limit: number | null;
            undo_limit: number | null;
            /** @description Whether practice may use peeking hints. */
            peek: boolean;
            guests: boolean;
            rank_suspect: boolean;
            id: string;
            series: string | null;
            /** @description The series' day, as YYYY-MM-DD. */
            date: string | null;
            /** @description The id of the tournament whose round it is. */
            tournament: string | null;
            tournament_title: string | null;
            /** @description Its place in that tournament, from 1. */
            round: number | null;
            /** @description The name of the ladder whose race it is. */
            ladder: string | null;
            /** @description If it is a race. */
            seats: number | null;
            /**
             * @description Today: `anytime`, `together`.
             * @enum {string}
             */
            start: "anytime" | "together";
            rematch_id: string | null;
            /** @description If a player made it. Not in a notice. */
            creator?: components["schemas"]["PlayerName"];
            /** @description If only these may enter. Not in a notice. */
            players?: components["schemas"]["PlayerName"][];
            /**
             * @description A race that starts together is `waiting` until it is started.
             *
             *     Today: `scheduled`, `open`, `closed`, `waiting`.
             * @enum {string}
             */
            status: "scheduled" | "open" | "closed" | "waiting";
            /** @description It admits nobody, and counts in no standings or streak. */
            voided: boolean;
            /** @description If `winnable`: the fewest moves known to reach the goal, from the solver or a ranked win. It may fall while the challenge runs, and never rises. It is not proved to be the fewest possible. */
            par: number | null;
            /** @description `null` until `public_at`, whoever chose it. */
            seed: string | null;
            /** @description In place of `seed` from `public_at`, if the creator gave a deck. */
            deck?: components["schemas"]["Card"][];
            /**
             * @description Today: `server`, `creator`.
             * @enum {string}
             */
            dealt_by: "server" | "creator";
            /** Format: date-time */
            opens_at: string;
            /** Format: date-time */
            closes_at: string;
            /**
             * Format: date-time
             * @description When the last attempt must have ended, or in a race did end. From then on the deal can be seen and practised.
             */
            public_at: string;
            /** Format: date-time */
            expires_at: string;
            /** @description Players who have begun an attempt. */
            entrants: number;
            /** @description Players ranked with a win. */
            winners: number;
            /** @description `winners` over `entrants`, from 0 to 1. */
            win_rate: number | null;
            /** @description With a player's token: how many more they may begin. */
            attempts_left?: number;
            /** @description For the organiser: players with an attempt that has ended, ranked or not. */
            finishers?: number;
            /** @description For the organiser: wins that are suspect or have a signal, and no ruling. */
            flagged?: number;
        };
        ChallengePage: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The newest first. */
            challenges: components["schemas"]["Challenge"][];
        };
        MyEntry: {
            player: components["schemas"]["PlayerName"];
            /** @description The goal was reached. */
            won: boolean;
            /** @description On the foundations. */
            cards: number;
            score: number | null;
            /** @description Those undone included. */
            moves: number;
            elapsed_ms: number;
            /** @description A win of under 150 ms a move. */
            suspect: boolean;
            undos: number;
            /** @description Undos of a move that had shown a card. */
            scouted: number;
            hints: number;
            /** @description Beyond `hint_limit`, whether used or not. */
            hints_granted: number;
            /** @description Beyond `undo_limit`, whether used or not. */
            undos_granted: number;
            /** Format: date-time */
            finished_at: string;
            /** @description In a ladder's race. `null` while it is not rated. */
            rating_change?: number | null;
            /** @description `null` if the entry is suspect and unranked, disqualified or banned. */
            rank: number | null;
            disqualified: boolean;
            /** @description What the organiser gave with the last ruling. */
            reason: string | null;
            /** @description The percentage of ranked players at or below this rank. The leader has 100. */
            percentile: number | null;
            /** @description A line to share. It gives away nothing of the deal. */
            share: string;
        };
        MyChallenge: {
            title: string | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description The goal is proved to be within reach. */
            winnable: boolean;
            difficulty: components["schemas"]["Difficulty"] | null;
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description Today: `time`, `moves`, `score`.
             * @enum {string}
             */
            rank_by: "time" | "moves" | "score";
            attempts: number;
            time_limit_seconds: number;
            hints: boolean;
            hint_limit: number | null;
            undo_limit: number | null;
            /** @description Whether practice may use peeking hints. */
            peek: boolean;
            guests: boolean;
            rank_suspect: boolean;
            id: string;
            series: string | null;
            /** @description The series' day, as YYYY-MM-DD. */
            date: string | null;
            /** @description The id of the tournament whose round it is. */
            tournament: string | null;
            tournament_title: string | null;
            /** @description Its place in that tournament, from 1. */
            round: number | null;
            /** @description The name of the ladder whose race it is. */
            ladder: string | null;
            /** @description If it is a race. */
            seats: number | null;
            /**
             * @description Today: `anytime`, `together`.
             * @enum {string}
             */
            start: "anytime" | "together";
            rematch_id: string | null;
            /** @description If a player made it. Not in a notice. */
            creator?: components["schemas"]["PlayerName"];
            /** @description If only these may enter. Not in a notice. */
            players?: components["schemas"]["PlayerName"][];
            /**
             * @description A race that starts together is `waiting` until it is started.
             *
             *     Today: `scheduled`, `open`, `closed`, `waiting`.
             * @enum {string}
             */
            status: "scheduled" | "open" | "closed" | "waiting";
            /** @description It admits nobody, and counts in no standings or streak. */
            voided: boolean;
            /** @description If `winnable`: the fewest moves known to reach the goal, from the solver or a ranked win. It may fall while the challenge runs, and never rises. It is not proved to be the fewest possible. */
            par: number | null;
            /** @description `null` until `public_at`, whoever chose it. */
            seed: string | null;
            /** @description In place of `seed` from `public_at`, if the creator gave a deck. */
            deck?: components["schemas"]["Card"][];
            /**
             * @description Today: `server`, `creator`.
             * @enum {string}
             */
            dealt_by: "server" | "creator";
            /** Format: date-time */
            opens_at: string;
            /** Format: date-time */
            closes_at: string;
            /**
             * Format: date-time
             * @description When the last attempt must have ended, or in a race did end. From then on the deal can be seen and practised.
             */
            public_at: string;
            /** Format: date-time */
            expires_at: string;
            /** @description Players who have begun an attempt. */
            entrants: number;
            /** @description Players ranked with a win. */
            winners: number;
            /** @description `winners` over `entrants`, from 0 to 1. */
            win_rate: number | null;
            /** @description With a player's token: how many more they may begin. */
            attempts_left?: number;
            /** @description For the organiser: players with an attempt that has ended, ranked or not. */
            finishers?: number;
            /** @description For the organiser: wins that are suspect or have a signal, and no ruling. */
            flagged?: number;
            /** @description The player made it. */
            created: boolean;
            /** @description `null` until an attempt has ended. */
            me: components["schemas"]["MyEntry"] | null;
        };
        MyChallenges: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The latest to open first. */
            challenges: components["schemas"]["MyChallenge"][];
        };
        EntryRequest: {
            /** @description Play the deal unranked, once it is public. */
            practice?: boolean | null;
        };
        Entry: {
            player: components["schemas"]["PlayerName"];
            /** @description The goal was reached. */
            won: boolean;
            /** @description On the foundations. */
            cards: number;
            score: number | null;
            /** @description Those undone included. */
            moves: number;
            elapsed_ms: number;
            /** @description A win of under 150 ms a move. */
            suspect: boolean;
            undos: number;
            /** @description Undos of a move that had shown a card. */
            scouted: number;
            hints: number;
            /** @description Beyond `hint_limit`, whether used or not. */
            hints_granted: number;
            /** @description Beyond `undo_limit`, whether used or not. */
            undos_granted: number;
            /** Format: date-time */
            finished_at: string;
            /** @description In a ladder's race. `null` while it is not rated. */
            rating_change?: number | null;
            rank: number;
        };
        Leaderboard: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description Ranked players. */
            total: number;
            /** @description Attempts that have run out, but are not counted yet. */
            pending: number;
            /** @description `public_at` has passed and none is pending. Only a ruling or an erasure can now change it. */
            final: boolean;
            entries: components["schemas"]["Entry"][];
            /** @description With a player's token. `null` until an attempt has ended. */
            me?: components["schemas"]["MyEntry"] | null;
        };
        Signal: {
            /**
             * @description Today: `unseen_cards`, `inhuman_pace`, `too_lucky`, `same_line`.
             * @enum {string}
             */
            code: "unseen_cards" | "inhuman_pace" | "too_lucky" | "same_line";
            /** @description What looks wrong, for a person. */
            detail: string;
        };
        ReviewedEntry: {
            player: components["schemas"]["PlayerName"];
            /** @description The goal was reached. */
            won: boolean;
            /** @description On the foundations. */
            cards: number;
            score: number | null;
            /** @description Those undone included. */
            moves: number;
            elapsed_ms: number;
            /** @description A win of under 150 ms a move. */
            suspect: boolean;
            undos: number;
            /** @description Undos of a move that had shown a card. */
            scouted: number;
            hints: number;
            /** @description Beyond `hint_limit`, whether used or not. */
            hints_granted: number;
            /** @description Beyond `undo_limit`, whether used or not. */
            undos_granted: number;
            /** Format: date-time */
            finished_at: string;
            /** @description In a ladder's race. `null` while it is not rated. */
            rating_change?: number | null;
            /** @description `null` if the entry is suspect and unranked, disqualified or banned. */
            rank: number | null;
            disqualified: boolean;
            /** @description What the organiser gave with the last ruling. */
            reason: string | null;
            /** @description The `sub` that the player signed in with. */
            subject: string | null;
            attempts_used: number;
            banned: boolean;
            /** @description Of the best attempt. Each is evidence, and never a verdict. */
            signals: components["schemas"]["Signal"][];
        };
        ReviewedEntries: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            total: number;
            /** @description The ranked in their order, and then the rest. */
            entries: components["schemas"]["ReviewedEntry"][];
        };
        RequestTime: {
            /**
             * Format: date-time
             * @description By the server's clock.
             */
            at: string;
            /** @description Since the attempt began. */
            elapsed_ms: number;
            /** @description How many of the record's `moves` it held. */
            actions: number;
        };
        EntryRecord: {
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description Left out if it is `win`. */
            goal?: components["schemas"]["Goal"];
            move_limit?: number;
            /** @description Grants included. */
            undo_limit?: number;
            /** @description Left out if it is `allowed`. */
            scouting?: components["schemas"]["Scouting"];
            /** @description Left out while the deal is secret. */
            seed?: string;
            /** @description In place of `seed`, for a game dealt from a deck. */
            deck?: components["schemas"]["Card"][];
            /** @description Every accepted action, undos included. */
            moves: components["schemas"]["Action"][];
            elapsed_ms: number;
            /** @description Present if the game then ran out of time. */
            time_up?: boolean;
            player: components["schemas"]["PlayerName"];
            /** @description For the organiser: each request of the attempt. */
            times?: components["schemas"]["RequestTime"][];
        };
        Ruling: {
            /** @description False reinstates the entry, and ranks it even if it is suspect. */
            disqualified: boolean;
            /** @description The player sees it. It replaces any earlier one. */
            reason?: string | null;
        };
        PlayerEntry: {
            player: components["schemas"]["PlayerName"];
            /** @description The goal was reached. */
            won: boolean;
            /** @description On the foundations. */
            cards: number;
            score: number | null;
            /** @description Those undone included. */
            moves: number;
            elapsed_ms: number;
            /** @description A win of under 150 ms a move. */
            suspect: boolean;
            undos: number;
            /** @description Undos of a move that had shown a card. */
            scouted: number;
            hints: number;
            /** @description Beyond `hint_limit`, whether used or not. */
            hints_granted: number;
            /** @description Beyond `undo_limit`, whether used or not. */
            undos_granted: number;
            /** Format: date-time */
            finished_at: string;
            /** @description In a ladder's race. `null` while it is not rated. */
            rating_change?: number | null;
            /** @description `null` if the entry is suspect and unranked, disqualified or banned. */
            rank: number | null;
            disqualified: boolean;
            /** @description What the organiser gave with the last ruling. */
            reason: string | null;
            /** @description The `sub` that the player signed in with. */
            subject: string | null;
            attempts_used: number;
            banned: boolean;
            /** @description Of the best attempt. Each is evidence, and never a verdict. */
            signals: components["schemas"]["Signal"][];
            challenge: components["schemas"]["Challenge"];
        };
        PlayerEntryPage: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The latest challenge to open is first. */
            entries: components["schemas"]["PlayerEntry"][];
            /** @description All that they have been put out of. */
            exclusions: components["schemas"]["Exclusion"][];
        };
        WideRuling: {
            /** @description False reinstates those that are disqualified. */
            disqualified: boolean;
            /** @description The player sees it. It replaces any earlier one. */
            reason?: string | null;
            /** @description Only the rounds of the tournament with this id. */
            tournament?: string | null;
            /** @description Only the days of this series. */
            series?: string | null;
        };
        Series: {
            title: string | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description The goal is proved to be within reach. */
            winnable: boolean;
            difficulty: components["schemas"]["Difficulty"] | null;
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description Today: `time`, `moves`, `score`.
             * @enum {string}
             */
            rank_by: "time" | "moves" | "score";
            attempts: number;
            time_limit_seconds: number;
            hints: boolean;
            hint_limit: number | null;
            undo_limit: number | null;
            /** @description Whether practice may use peeking hints. */
            peek: boolean;
            guests: boolean;
            rank_suspect: boolean;
            name: string;
            timezone: string;
            /** @description When each day begins there, as HH:MM. */
            opens_time: string;
            weekdays: components["schemas"]["Weekdays"];
            retired: boolean;
        };
        SeriesList: {
            series: components["schemas"]["Series"][];
        };
        DayChanges: {
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description Have the server choose a deal that it has proved winnable. Not with a deal of your own. */
            winnable?: boolean | null;
            /** @description Implies `winnable`. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description For players to see. */
            title?: string | null;
            /**
             * @description By `time` and `moves`, the goal and then more cards come first. Default: `time`.
             *
             *     Today: `time`, `moves`, `score`.
             * @enum {string|null}
             */
            rank_by?: "time" | "moves" | "score" | null;
            /** @description For each player, whose best is ranked. Default: 1. */
            attempts?: number | null;
            /** @description For each attempt. Default: 3600. */
            time_limit_seconds?: number | null;
            /** @description Allow fair hints. Default: false, but true with a `hint_limit`. */
            hints?: boolean | null;
            /** @description For each attempt, and each practice game. Default: any number. */
            hint_limit?: number | null;
            /** @description Allow peeking hints in practice. A ranked attempt never gets one. Default: true. */
            peek?: boolean | null;
            /** @description Admit guests. Default: true. */
            guests?: boolean | null;
            /** @description Rank wins of under 150 ms a move. Default: false, but true in a player's challenge. */
            rank_suspect?: boolean | null;
        };
        Weekdays: {
            monday?: components["schemas"]["DayChanges"] | null;
            tuesday?: components["schemas"]["DayChanges"] | null;
            wednesday?: components["schemas"]["DayChanges"] | null;
            thursday?: components["schemas"]["DayChanges"] | null;
            friday?: components["schemas"]["DayChanges"] | null;
            saturday?: components["schemas"]["DayChanges"] | null;
            sunday?: components["schemas"]["DayChanges"] | null;
        };
        SeriesRequest: {
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description Deal only what is proved winnable. Default: true. */
            winnable?: boolean | null;
            /** @description Implies `winnable`. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description For players to see. */
            title?: string | null;
            /**
             * @description By `time` and `moves`, the goal and then more cards come first. Default: `time`.
             *
             *     Today: `time`, `moves`, `score`.
             * @enum {string|null}
             */
            rank_by?: "time" | "moves" | "score" | null;
            /** @description For each player, whose best is ranked. Default: 1. */
            attempts?: number | null;
            /** @description For each attempt. Default: 3600. */
            time_limit_seconds?: number | null;
            /** @description Allow fair hints. Default: false, but true with a `hint_limit`. */
            hints?: boolean | null;
            /** @description For each attempt, and each practice game. Default: any number. */
            hint_limit?: number | null;
            /** @description Allow peeking hints in practice. A ranked attempt never gets one. Default: true. */
            peek?: boolean | null;
            /** @description Admit guests. Default: true. */
            guests?: boolean | null;
            /** @description Rank wins of under 150 ms a move. Default: false, but true in a player's challenge. */
            rank_suspect?: boolean | null;
            /** @description The IANA zone of its dates and `opens_time`. Default: `UTC`. */
            timezone?: string | null;
            /** @description When each day begins, such as `06:00`. Default: `00:00`. */
            opens_time?: string | null;
            /** @description How the days of the week depart from the rest. */
            weekdays?: components["schemas"]["Weekdays"] | null;
        };
        Challenges: {
            /** @description The newest first. */
            challenges: components["schemas"]["Challenge"][];
        };
        Setup: {
            title: string | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description The goal is proved to be within reach. */
            winnable: boolean;
            difficulty: components["schemas"]["Difficulty"] | null;
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description Today: `time`, `moves`, `score`.
             * @enum {string}
             */
            rank_by: "time" | "moves" | "score";
            attempts: number;
            time_limit_seconds: number;
            hints: boolean;
            hint_limit: number | null;
            undo_limit: number | null;
            /** @description Whether practice may use peeking hints. */
            peek: boolean;
            guests: boolean;
            rank_suspect: boolean;
        };
        PlanSummary: {
            title: string | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description The goal is proved to be within reach. */
            winnable: boolean;
            difficulty: components["schemas"]["Difficulty"] | null;
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description Today: `time`, `moves`, `score`.
             * @enum {string}
             */
            rank_by: "time" | "moves" | "score";
            attempts: number;
            time_limit_seconds: number;
            hints: boolean;
            hint_limit: number | null;
            undo_limit: number | null;
            /** @description Whether practice may use peeking hints. */
            peek: boolean;
            guests: boolean;
            rank_suspect: boolean;
            /** @description The id that its challenge will have. */
            id: string;
            series: string;
            date: string;
            /** Format: date-time */
            opens_at: string;
            seed?: string;
            /** @description In place of `seed`, if the plan gave no seed but a deal. */
            deck?: components["schemas"]["Card"][];
            /**
             * @description Today: `server`, `creator`.
             * @enum {string}
             */
            dealt_by: "server" | "creator";
            /**
             * @description Whether the goal is within reach.
             *
             *     Today: `winnable`, `unwinnable`, `unknown`.
             * @enum {string}
             */
            verdict: "winnable" | "unwinnable" | "unknown";
            /** @description The moves of `solution`. */
            par: number | null;
            /** @description The plan as it was sent. */
            given: components["schemas"]["DayPlan"];
        };
        CalendarDay: {
            date: string;
            /**
             * @description `past` has no challenge: nobody asked for it, or it has expired.
             *
             *     Today: `past`, `opened`, `planned`, `unplanned`.
             * @enum {string}
             */
            state: "past" | "opened" | "planned" | "unplanned";
            /** @description Any day can be, whether it has a challenge or not. */
            voided: boolean;
            title: string | null;
            /** @description What the series now gives this weekday. */
            usual: components["schemas"]["Setup"];
            plan: components["schemas"]["PlanSummary"] | null;
            challenge: components["schemas"]["Challenge"] | null;
        };
        Calendar: {
            /** @description The series' present date. */
            today: string;
            days: components["schemas"]["CalendarDay"][];
        };
        DayPlan: {
            /** @description The same seed always gives the same deal. A whole number is taken too, and means its decimal string. */
            seed?: string | number | null;
            /** @description Top card first. */
            deck?: components["schemas"]["DayPlanDeck"];
            /** @description A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`. */
            import?: string | null;
            /** @description Another program's game number. Kept as a `deck`. */
            number?: components["schemas"]["GameNumber"] | null;
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description Prove the goal within reach, and refuse a deal where it is not. */
            winnable?: boolean | null;
            /** @description Implies `winnable`. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description For players to see. */
            title?: string | null;
            /**
             * @description By `time` and `moves`, the goal and then more cards come first. Default: `time`.
             *
             *     Today: `time`, `moves`, `score`.
             * @enum {string|null}
             */
            rank_by?: "time" | "moves" | "score" | null;
            /** @description For each player, whose best is ranked. Default: 1. */
            attempts?: number | null;
            /** @description For each attempt. Default: 3600. */
            time_limit_seconds?: number | null;
            /** @description Allow fair hints. Default: false, but true with a `hint_limit`. */
            hints?: boolean | null;
            /** @description For each attempt, and each practice game. Default: any number. */
            hint_limit?: number | null;
            /** @description Allow peeking hints in practice. A ranked attempt never gets one. Default: true. */
            peek?: boolean | null;
            /** @description Admit guests. Default: true. */
            guests?: boolean | null;
            /** @description Rank wins of under 150 ms a move. Default: false, but true in a player's challenge. */
            rank_suspect?: boolean | null;
            /** @description Keep the present plan's deal, rules, goal and par, and change only the rest. Send whatever chose them as it is in that plan's `given`. */
            keep_deal?: boolean | null;
        };
        PlannedDay: {
            title: string | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description The goal is proved to be within reach. */
            winnable: boolean;
            difficulty: components["schemas"]["Difficulty"] | null;
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description Today: `time`, `moves`, `score`.
             * @enum {string}
             */
            rank_by: "time" | "moves" | "score";
            attempts: number;
            time_limit_seconds: number;
            hints: boolean;
            hint_limit: number | null;
            undo_limit: number | null;
            /** @description Whether practice may use peeking hints. */
            peek: boolean;
            guests: boolean;
            rank_suspect: boolean;
            /** @description The id that its challenge will have. */
            id: string;
            series: string;
            date: string;
            /** Format: date-time */
            opens_at: string;
            seed?: string;
            /** @description In place of `seed`, if the plan gave no seed but a deal. */
            deck?: components["schemas"]["Card"][];
            /**
             * @description Today: `server`, `creator`.
             * @enum {string}
             */
            dealt_by: "server" | "creator";
            /**
             * @description Whether the goal is within reach.
             *
             *     Today: `winnable`, `unwinnable`, `unknown`.
             * @enum {string}
             */
            verdict: "winnable" | "unwinnable" | "unknown";
            /** @description The moves of `solution`. */
            par: number | null;
            /** @description The plan as it was sent. */
            given: components["schemas"]["DayPlan"];
            /** @description A line to the goal, which the engine has replayed. */
            solution: components["schemas"]["Action"][] | null;
        };
        PlanUpload: {
            /** @description A workbook or a CSV, in base64. */
            file: string;
            /**
             * @description How to read 03/04/2031. Default: as the file's other dates show.
             *
             *     Today: `day-first`, `month-first`.
             * @enum {string|null}
             */
            dates?: "day-first" | "month-first" | null;
        };
        PlanRow: {
            /** @description Of the file. */
            line: number;
            date: string;
            /**
             * @description `skip` is a day that has opened or passed.
             *
             *     Today: `add`, `replace`, `same`, `skip`.
             * @enum {string}
             */
            action: "add" | "replace" | "same" | "skip";
            /** @description The body with which to plan the day. */
            plan: components["schemas"]["DayPlan"];
            /** @description In words, from the plan that it has now. */
            changes: string[];
            /**
             * @description `null` if the deal is yet to be chosen.
             *
             *     Today: `winnable`, `unwinnable`, `unknown`.
             * @enum {string|null}
             */
            verdict: "winnable" | "unwinnable" | "unknown" | null;
            /** @description Planning the day within 24 hours gives it the same. */
            par: number | null;
        };
        PlanFault: {
            line: number;
            message: string;
        };
        PlanPreview: {
            /** @description The good ones, by date. */
            rows: components["schemas"]["PlanRow"][];
            faults: components["schemas"]["PlanFault"][];
        };
        Standing: {
            player: components["schemas"]["PlayerName"];
            /** @description Days or rounds with a ranked entry. */
            played: number;
            won: number;
            cards: number;
            elapsed_ms: number;
            rank: number;
        };
        MyStanding: {
            player: components["schemas"]["PlayerName"];
            /** @description Days or rounds with a ranked entry. */
            played: number;
            won: number;
            cards: number;
            elapsed_ms: number;
            /** @description `null` if `group` or `players` leaves the player out. */
            rank: number | null;
        };
        Standings: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /**
             * @description `all` for a tournament.
             *
             *     Today: `week`, `month`, `all`.
             * @enum {string}
             */
            period: "week" | "month" | "all";
            /** @description The period's first date. */
            from: string | null;
            /** @description The period's last date. */
            to: string | null;
            /** @description Ranked players. */
            total: number;
            /** @description Attempts that are still under way, or not counted yet, at challenges that have closed. */
            pending: number;
            /** @description The period or tournament is over, and each of its boards is final. Only a ruling, a ban, a voiding, a merge or an erasure can now change them. A series' all-time standings never are. */
            final: boolean;
            /** @description By most won, then most cards, then least time. */
            entries: components["schemas"]["Standing"][];
            /** @description With a player's token. `null` if they have no ranked entry. */
            me?: components["schemas"]["MyStanding"] | null;
        };
        NewTournament: {
            /** @description For players to see. */
            title: string;
            /** @description Anyone can find it in `GET /v1/tournaments`. At first: true. */
            listed?: boolean | null;
            /** @description Each is a challenge. None opens before the one before it. */
            rounds: components["schemas"]["NewRound"][];
        };
        Tournament: {
            id: string;
            title: string;
            listed: boolean;
            /**
             * @description `open` from the first round's opening to the last one's close. Attempts may run on after that, so take winners from standings that are `final`.
             *
             *     Today: `scheduled`, `open`, `closed`.
             * @enum {string}
             */
            status: "scheduled" | "open" | "closed";
            /** Format: date-time */
            opens_at: string;
            /** Format: date-time */
            closes_at: string;
            /**
             * Format: date-time
             * @description Its standings are kept until then.
             */
            expires_at: string;
            round_ids: string[];
            /** @description In order of opening. One that has expired is only in `round_ids`. */
            rounds: components["schemas"]["Challenge"][];
        };
        TournamentSummary: {
            id: string;
            title: string;
            listed: boolean;
            /**
             * @description `open` from the first round's opening to the last one's close. Attempts may run on after that, so take winners from standings that are `final`.
             *
             *     Today: `scheduled`, `open`, `closed`.
             * @enum {string}
             */
            status: "scheduled" | "open" | "closed";
            /** Format: date-time */
            opens_at: string;
            /** Format: date-time */
            closes_at: string;
            /**
             * Format: date-time
             * @description Its standings are kept until then.
             */
            expires_at: string;
            round_ids: string[];
        };
        Tournaments: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The newest first. */
            tournaments: components["schemas"]["TournamentSummary"][];
        };
        TournamentChanges: {
            /** @description For players to see. */
            title?: string | null;
            /** @description Anyone can find it in `GET /v1/tournaments`. At first: true. */
            listed?: boolean | null;
        };
        NewRound: {
            /** @description The same seed always gives the same deal. A whole number is taken too, and means its decimal string. */
            seed?: string | number | null;
            /** @description Top card first. */
            deck?: components["schemas"]["NewRoundDeck"];
            /** @description A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`. */
            import?: string | null;
            /** @description Another program's game number. Kept as a `deck`. */
            number?: components["schemas"]["GameNumber"] | null;
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description Prove the goal within reach. A deal of your own is refused if it is not. */
            winnable?: boolean | null;
            /** @description Implies `winnable`. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description For players to see. */
            title?: string | null;
            /**
             * @description By `time` and `moves`, the goal and then more cards come first. Default: `time`.
             *
             *     Today: `time`, `moves`, `score`.
             * @enum {string|null}
             */
            rank_by?: "time" | "moves" | "score" | null;
            /** @description For each player, whose best is ranked. Default: 1. */
            attempts?: number | null;
            /** @description For each attempt. Default: 3600. */
            time_limit_seconds?: number | null;
            /** @description Allow fair hints. Default: false, but true with a `hint_limit`. */
            hints?: boolean | null;
            /** @description For each attempt, and each practice game. Default: any number. */
            hint_limit?: number | null;
            /** @description Allow peeking hints in practice. A ranked attempt never gets one. Default: true. */
            peek?: boolean | null;
            /** @description Admit guests. Default: true. */
            guests?: boolean | null;
            /** @description Rank wins of under 150 ms a move. Default: false, but true in a player's challenge. */
            rank_suspect?: boolean | null;
            /**
             * Format: date-time
             * @description Default: now.
             */
            opens_at?: string | null;
            /**
             * Format: date-time
             * @description No attempt begins from then on. Default: a day after `opens_at`.
             */
            closes_at?: string | null;
        };
        RoundPlan: {
            title: string | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description The goal is proved to be within reach. */
            winnable: boolean;
            difficulty: components["schemas"]["Difficulty"] | null;
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description Today: `time`, `moves`, `score`.
             * @enum {string}
             */
            rank_by: "time" | "moves" | "score";
            attempts: number;
            time_limit_seconds: number;
            hints: boolean;
            hint_limit: number | null;
            undo_limit: number | null;
            /** @description Whether practice may use peeking hints. */
            peek: boolean;
            guests: boolean;
            rank_suspect: boolean;
            /** Format: date-time */
            opens_at: string;
            /** Format: date-time */
            closes_at: string;
            seed?: string;
            /** @description In place of `seed`, if the round was given no seed but a deal. */
            deck?: components["schemas"]["Card"][];
            /**
             * @description Today: `server`, `creator`.
             * @enum {string}
             */
            dealt_by: "server" | "creator";
            /**
             * @description Whether the goal is within reach.
             *
             *     Today: `winnable`, `unwinnable`, `unknown`.
             * @enum {string}
             */
            verdict: "winnable" | "unwinnable" | "unknown";
            /** @description The fewest moves known. */
            par: number | null;
            /** @description A line to the goal, which the engine has replayed. */
            solution: components["schemas"]["Action"][] | null;
        };
        Racer: {
            /** @description `null` if they have been erased. */
            player: components["schemas"]["PlayerName"] | null;
            /**
             * @description `waiting`, or that of their latest attempt.
             *
             *     Today: `waiting`, `playing`, `stuck`, `won`, `lost`.
             * @enum {string}
             */
            status: "waiting" | "playing" | "stuck" | "won" | "lost";
            /** @description They have no attempt left, and none under way. */
            done: boolean;
            /** @description On the foundations. */
            cards: number;
            moves: number;
            elapsed_ms: number;
            /** @description `[elapsed_ms, cards]` after each request that changed `cards`. From the 200th on, only the latest. */
            timeline: number[][];
            /** @description With `watch_token`. */
            game_id?: string;
            /** @description To watch or replay their latest attempt, or their best once they are done. It is for the organiser, for anyone from `public_at`, and before that for a racer who is `done`, except on a ladder. A stream never has it. */
            watch_token?: string;
        };
        RaceProgress: {
            /**
             * @description Today: `scheduled`, `open`, `closed`, `waiting`.
             * @enum {string}
             */
            status: "scheduled" | "open" | "closed" | "waiting";
            voided: boolean;
            /** @description It is over, and its deal is public. */
            final: boolean;
            version: number;
            seats: number;
            /**
             * Format: date-time
             * @description `null` while it is waiting.
             */
            opens_at: string | null;
            /**
             * Format: date-time
             * @description The server's time, to count down by.
             */
            now: string;
            rematch_id: string | null;
            /** @description In the order in which they took their seats. */
            racers: components["schemas"]["Racer"][];
        };
        Ladder: {
            title: string | null;
            variant: components["schemas"]["VariantName"];
            rules: components["schemas"]["Rules"];
            /** @description The goal is proved to be within reach. */
            winnable: boolean;
            difficulty: components["schemas"]["Difficulty"] | null;
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description Today: `time`, `moves`, `score`.
             * @enum {string}
             */
            rank_by: "time" | "moves" | "score";
            attempts: number;
            time_limit_seconds: number;
            hints: boolean;
            hint_limit: number | null;
            undo_limit: number | null;
            /** @description Whether practice may use peeking hints. */
            peek: boolean;
            guests: boolean;
            rank_suspect: boolean;
            name: string;
            seats: number;
            retired: boolean;
        };
        Ladders: {
            /** @description All of them, by name. A site has at most 100. */
            ladders: components["schemas"]["Ladder"][];
        };
        LadderRequest: {
            /** @description What wins the game. Default: all 52 cards. */
            goal?: components["schemas"]["Goal"] | null;
            /** @description The game is lost once this many moves are made, undone ones included. */
            move_limit?: number | null;
            /** @description What undoing a move that showed a card costs. */
            scouting?: components["schemas"]["Scouting"] | null;
            /** @description How many undos are accepted. Default: any number. */
            undo_limit?: number | null;
            /** @description Deal only what is proved winnable. Default: true. */
            winnable?: boolean | null;
            /** @description Implies `winnable`. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description Default: `classic`. */
            variant?: components["schemas"]["VariantName"] | null;
            /** @description Changes to the variant's rules. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description For players to see. */
            title?: string | null;
            /**
             * @description By `time` and `moves`, the goal and then more cards come first. Default: `time`.
             *
             *     Today: `time`, `moves`, `score`.
             * @enum {string|null}
             */
            rank_by?: "time" | "moves" | "score" | null;
            /** @description A racer has one. */
            attempts?: number | null;
            /** @description For each racer. Default: 600. */
            time_limit_seconds?: number | null;
            /** @description Allow fair hints. Default: false, but true with a `hint_limit`. */
            hints?: boolean | null;
            /** @description For each attempt, and each practice game. Default: any number. */
            hint_limit?: number | null;
            /** @description Allow peeking hints in practice. A ranked attempt never gets one. Default: true. */
            peek?: boolean | null;
            /** @description Admit guests. Default: true. */
            guests?: boolean | null;
            /** @description Rank wins of under 150 ms a move. Default: false, but true in a player's challenge. */
            rank_suspect?: boolean | null;
            /** @description In each race. Default: 2. */
            seats?: number | null;
        };
        LadderStanding: {
            /** @description A new player has 1500. */
            rating: number;
            /** @description They have had fewer than 10 rated races. */
            provisional: boolean;
            /** @description Rated races. */
            played: number;
            /** @description Those in which they did better than every rival. */
            won: number;
            /** @description In `me`, `null` if `group` or `players` leaves the player out. */
            rank: number | null;
            player: components["schemas"]["PlayerName"];
        };
        LadderStandings: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description Players with a rated race. */
            total: number;
            /** @description By rating, with the provisional after the rest. */
            entries: components["schemas"]["LadderStanding"][];
            /** @description With a player's token. `null` until they are rated. */
            me?: components["schemas"]["LadderStanding"] | null;
        };
        GameGrant: {
            /** @description Added to `hints_left`. */
            hints?: number | null;
            /** @description Added to `undos_left`. */
            undos?: number | null;
        };
        PlayerGrant: {
            /** @description One that has not closed, and is not a race. */
            challenge_id?: string | null;
            /** @description With `challenge_id`: how many more they may begin. Default: 1. */
            attempts?: number | null;
            /** @description In place of `challenge_id`: a series' name. */
            series?: string | null;
            /**
             * Format: date
             * @description With `series`: the day to pass over in their streak, within a year of today.
             */
            excuse?: string | null;
        };
        PlayerGrantResult: {
            /** @description For a guest who has been merged, their account's. */
            player_id: string;
            challenge_id?: string;
            /** @description With `challenge_id`: how many more they may begin now. */
            attempts_left?: number;
            series?: string;
            /** @description With `series`: the day, as YYYY-MM-DD. */
            excuse?: string;
        };
        NewGroup: {
            /** @description In any script. It need not be unique. */
            name: string;
        };
        Group: {
            id: string;
            name: string;
            /** @description How many members it has. */
            size: number;
            /** @description For members and the organiser. Whoever has it can join. */
            invite?: string;
            /** @description For members and the organiser: the member of longest standing. */
            owner?: components["schemas"]["PlayerName"];
            /** @description For members and the organiser. */
            members?: components["schemas"]["PlayerName"][];
        };
        Groups: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The newest first. */
            groups: components["schemas"]["Group"][];
        };
        GroupInvite: {
            /** @description The group's `invite`, from one of its members. */
            invite: string;
        };
        MatchCardMove: {
            /** @enum {string} */
            type: "move";
            /** @description It moves with every card on top of it. */
            card: components["schemas"]["Card"];
            /** @enum {string} */
            to: "t1" | "t2" | "t3" | "t4" | "t5" | "t6" | "t7" | "foundation" | "f1" | "f2" | "f3" | "f4" | "f5" | "f6" | "f7" | "f8";
            /**
             * @description Optional in a request, and checked when given. Always in `legal_moves`.
             * @enum {string}
             */
            from?: "t1" | "t2" | "t3" | "t4" | "t5" | "t6" | "t7" | "waste" | "foundation";
        };
        MatchPlainAction: {
            /** @enum {string} */
            type: "draw" | "recycle" | "pass" | "resign";
        };
        /** @description A `move` needs `card` and `to`. Every other action has only its `type`. */
        MatchAction: components["schemas"]["MatchCardMove"] | components["schemas"]["MatchPlainAction"];
        PlayedCard: {
            card: components["schemas"]["Card"];
            seat: number;
        };
        Seat: {
            /** @description `t1` to `t7`. */
            tableau: components["schemas"]["TableauPile"][];
            /** @description The last is turned next. */
            stock: components["schemas"]["CardOrHidden"][];
            /** @description Only the last plays. */
            waste: components["schemas"]["CardOrHidden"][];
            /** @description How many cards of the latest draw still lie on the waste; at least 1 unless it is empty. */
            waste_fan: number;
            /** @description The trip through the stock, from 1. */
            pass: number;
            /** @description `null` is no limit. */
            recycles_left: number | null;
            /** @description Whose seat it is, if it was taken with a player's token. */
            player: components["schemas"]["PlayerName"] | null;
            /** @description How many of its cards are on the foundations. */
            cards: number;
            /** @description Its accepted actions. */
            version: number;
            /** @description It is stuck, until either seat makes progress. */
            passed: boolean;
            /**
             * Format: date-time
             * @description When its time runs out, if it is running.
             */
            deadline: string | null;
        };
        Match: {
            id: string;
            /** @description Rises by one with each action of either seat, the join, and each time-out. */
            version: number;
            /**
             * @description Today: `turns`, `race`.
             * @enum {string}
             */
            mode: "turns" | "race";
            rules: components["schemas"]["Rules"];
            /** @description `null` until the end, except to the two seats if one of them gave it. */
            seed: string | null;
            /**
             * @description No card shows while it is `waiting`.
             *
             *     Today: `waiting`, `playing`, `over`.
             * @enum {string}
             */
            status: "waiting" | "playing" | "over";
            /**
             * @description Today: `complete`, `both_passed`, `resigned`, `idle`, `not_joined`.
             * @enum {string|null}
             */
            end_reason: "complete" | "both_passed" | "resigned" | "idle" | "not_joined" | null;
            /** @description `null` in a race, and unless `playing`. */
            turn: number | null;
            /** @description `null` until the end, and for a draw. */
            winner: number | null;
            /** @description `f1` to `f8`. */
            foundations: components["schemas"]["PlayedCard"][][];
            seats: components["schemas"]["Seat"][];
            /** @description The caller's. `null` for a spectator. */
            seat: number | null;
            /** @description The caller's legal `move`s, `draw` and `recycle`. */
            legal_moves: components["schemas"]["MatchAction"][];
            idle_seconds: number;
            /**
             * @description Today: `organiser`, `player`, `anonymous`.
             * @enum {string}
             */
            created_by: "organiser" | "player" | "anonymous";
            /** @description As given. Everyone who can read the match sees it. */
            metadata: {
                [key: string]: string;
            };
            /** @description Set once a seat has offered a rematch, until the offer is withdrawn or runs out. */
            rematch_id: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description When the invite runs out.
             */
            join_by: string;
            /** Format: date-time */
            expires_at: string;
        };
        MatchUpdate: {
            events: components["schemas"]["Event"][];
            match: components["schemas"]["Match"];
        };
        NewMatch: {
            /**
             * @description Default: `turns`.
             *
             *     Today: `turns`, `race`.
             * @enum {string|null}
             */
            mode?: "turns" | "race" | null;
            /** @description Changes to `classic`. There is no `undo`, `take_back` or `scoring`. */
            rules?: components["schemas"]["RuleOverrides"] | null;
            /** @description The seats' decks are those of `{seed}/0` and `{seed}/1`. A whole number is taken too, and means its decimal string. */
            seed?: string | number | null;
            /** @description A seat that may move and does nothing for this long loses. Default: 300. */
            idle_seconds?: number | null;
            /** @description Up to 10 strings of your own. They come back with the result. */
            metadata?: components["schemas"]["NewMatchMetadata"];
        };
        CreatedMatch: {
            id: string;
            /** @description Rises by one with each action of either seat, the join, and each time-out. */
            version: number;
            /**
             * @description Today: `turns`, `race`.
             * @enum {string}
             */
            mode: "turns" | "race";
            rules: components["schemas"]["Rules"];
            /** @description `null` until the end, except to the two seats if one of them gave it. */
            seed: string | null;
            /**
             * @description No card shows while it is `waiting`.
             *
             *     Today: `waiting`, `playing`, `over`.
             * @enum {string}
             */
            status: "waiting" | "playing" | "over";
            /**
             * @description Today: `complete`, `both_passed`, `resigned`, `idle`, `not_joined`.
             * @enum {string|null}
             */
            end_reason: "complete" | "both_passed" | "resigned" | "idle" | "not_joined" | null;
            /** @description `null` in a race, and unless `playing`. */
            turn: number | null;
            /** @description `null` until the end, and for a draw. */
            winner: number | null;
            /** @description `f1` to `f8`. */
            foundations: components["schemas"]["PlayedCard"][][];
            seats: components["schemas"]["Seat"][];
            /** @description The caller's. `null` for a spectator. */
            seat: number | null;
            /** @description The caller's legal `move`s, `draw` and `recycle`. */
            legal_moves: components["schemas"]["MatchAction"][];
            idle_seconds: number;
            /**
             * @description Today: `organiser`, `player`, `anonymous`.
             * @enum {string}
             */
            created_by: "organiser" | "player" | "anonymous";
            /** @description As given. Everyone who can read the match sees it. */
            metadata: {
                [key: string]: string;
            };
            /** @description Set once a seat has offered a rematch, until the offer is withdrawn or runs out. */
            rematch_id: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description When the invite runs out.
             */
            join_by: string;
            /** Format: date-time */
            expires_at: string;
            /** @description Plays this seat. Keep it secret. */
            token: string;
            /** @description Only reads the match. */
            watch_token: string;
            /** @description Whoever brings it first gets seat 1. */
            invite: string;
        };
        JoinRequest: {
            /** @description The `invite` that the creator was given. */
            invite: string;
        };
        Invitation: {
            /**
             * @description Today: `turns`, `race`.
             * @enum {string}
             */
            mode: "turns" | "race";
            /** @description Who has seat 0, if it was taken with a player's token. */
            host: components["schemas"]["PlayerName"] | null;
            /**
             * Format: date-time
             * @description When the invite runs out.
             */
            join_by: string;
        };
        SeatedMatch: {
            id: string;
            /** @description Rises by one with each action of either seat, the join, and each time-out. */
            version: number;
            /**
             * @description Today: `turns`, `race`.
             * @enum {string}
             */
            mode: "turns" | "race";
            rules: components["schemas"]["Rules"];
            /** @description `null` until the end, except to the two seats if one of them gave it. */
            seed: string | null;
            /**
             * @description No card shows while it is `waiting`.
             *
             *     Today: `waiting`, `playing`, `over`.
             * @enum {string}
             */
            status: "waiting" | "playing" | "over";
            /**
             * @description Today: `complete`, `both_passed`, `resigned`, `idle`, `not_joined`.
             * @enum {string|null}
             */
            end_reason: "complete" | "both_passed" | "resigned" | "idle" | "not_joined" | null;
            /** @description `null` in a race, and unless `playing`. */
            turn: number | null;
            /** @description `null` until the end, and for a draw. */
            winner: number | null;
            /** @description `f1` to `f8`. */
            foundations: components["schemas"]["PlayedCard"][][];
            seats: components["schemas"]["Seat"][];
            /** @description The caller's. `null` for a spectator. */
            seat: number | null;
            /** @description The caller's legal `move`s, `draw` and `recycle`. */
            legal_moves: components["schemas"]["MatchAction"][];
            idle_seconds: number;
            /**
             * @description Today: `organiser`, `player`, `anonymous`.
             * @enum {string}
             */
            created_by: "organiser" | "player" | "anonymous";
            /** @description As given. Everyone who can read the match sees it. */
            metadata: {
                [key: string]: string;
            };
            /** @description Set once a seat has offered a rematch, until the offer is withdrawn or runs out. */
            rematch_id: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description When the invite runs out.
             */
            join_by: string;
            /** Format: date-time */
            expires_at: string;
            /** @description Plays this seat. Keep it secret. */
            token: string;
            /** @description Only reads the match. */
            watch_token: string;
            /** @description For seat 0. */
            invite?: string;
        };
        PlayerMatches: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The newest first. */
            matches: components["schemas"]["SeatedMatch"][];
        };
        MatchProblem: components["schemas"]["Problem"] & {
            match?: components["schemas"]["Match"];
        };
        MatchMovesRequest: {
            /** @description Applied in order. */
            moves: components["schemas"]["MatchAction"][];
            /** @description Your seat's own `version`, which the other seat's moves never change. */
            version?: number | null;
        };
        MatchMovesResult: {
            events: components["schemas"]["Event"][];
            match: components["schemas"]["Match"];
            applied: number;
        };
        SeatAction: {
            seat: number;
            /**
             * @description Today: `move`, `draw`, `recycle`, `pass`, `resign`.
             * @enum {string}
             */
            type: "move" | "draw" | "recycle" | "pass" | "resign";
            card?: components["schemas"]["Card"];
            to?: components["schemas"]["PileName"];
        };
        MatchRecord: {
            /**
             * @description Today: `turns`, `race`.
             * @enum {string}
             */
            mode: "turns" | "race";
            rules: components["schemas"]["Rules"];
            /** @description Left out while it is secret. */
            seed?: string;
            /** @description In the order in which they were stored. */
            moves: components["schemas"]["SeatAction"][];
            winner: number | null;
            /**
             * @description Today: `complete`, `both_passed`, `resigned`, `idle`, `not_joined`.
             * @enum {string|null}
             */
            end_reason: "complete" | "both_passed" | "resigned" | "idle" | "not_joined" | null;
        };
        NoticePlayer: {
            id: string;
            /** @description Empty for an erased guest whose results stay an account's. */
            name: string;
            /** @description The `sub` that they signed in with. Null for a guest. */
            subject: string | null;
            /** @description Its `iss`. Null for a guest, and for a token signed with the site's player secret. */
            issuer: string | null;
        };
        CountedGame: {
            /** @description Null unless it was under a variant's own rules, with the goal `win`. */
            variant: string | null;
            /** @description False for a win after a peek. */
            won: boolean;
            /** @description As it stood at the first peek, if there was one. */
            score: number | null;
        };
        EndedGame: {
            id: string;
            player: components["schemas"]["NoticePlayer"] | null;
            /**
             * @description Today: `organiser`, `player`, `anonymous`.
             * @enum {string}
             */
            created_by: "organiser" | "player" | "anonymous";
            /**
             * @description `creator` if a request gave the seed or the deck.
             *
             *     Today: `server`, `creator`.
             * @enum {string}
             */
            dealt_by: "server" | "creator";
            /** @description The player chose the deal, or had seen it before. */
            known_deal: boolean;
            /** @description As given by whoever created the game. */
            metadata: {
                [key: string]: string;
            };
            challenge_id: string | null;
            /** @description An attempt at that challenge, and not practice. */
            ranked: boolean;
            variant: string;
            rules: components["schemas"]["Rules"];
            goal: components["schemas"]["Goal"];
            move_limit: number | null;
            scouting: components["schemas"]["Scouting"];
            /**
             * @description `won` if `goal` was reached.
             *
             *     Today: `won`, `lost`.
             * @enum {string}
             */
            status: "won" | "lost";
            /** @description As on a game, or `expired` for one that was left unfinished. */
            end_reason: string;
            /** @description How many were on the foundations. */
            cards: number;
            score: number | null;
            moves: number;
            undos: number;
            /** @description Undos of a move that had shown a card. */
            scouted: number;
            /** @description How many were given. */
            hints: number;
            hints_allowed: boolean;
            /** @description Whether a hint used hidden cards. */
            peeked: boolean;
            /** @description A win at a pace that no person has. */
            suspect: boolean;
            elapsed_ms: number;
            /** @description The service chose a deal that it had proved winnable. */
            winnable?: boolean;
            /** @description If the service chose the deal for it. */
            difficulty?: components["schemas"]["Difficulty"] | null;
            /** @description Grants included. */
            hint_limit?: number | null;
            /** @description Grants included. */
            undo_limit?: number | null;
            hints_granted?: number;
            undos_granted?: number;
            /** @description In its player's stats. Null if it does not count. */
            counts_as?: components["schemas"]["CountedGame"] | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            ended_at: string;
        };
        EndedSeat: {
            player: components["schemas"]["NoticePlayer"] | null;
            /** @description How many the seat put on the foundations. */
            cards: number;
        };
        EndedMatch: {
            id: string;
            /**
             * @description Today: `organiser`, `player`, `anonymous`.
             * @enum {string}
             */
            created_by: "organiser" | "player" | "anonymous";
            metadata: {
                [key: string]: string;
            };
            mode: string;
            rules: components["schemas"]["Rules"];
            seats: components["schemas"]["EndedSeat"][];
            /** @description A place in `seats`. */
            winner: number | null;
            end_reason: string;
            /** @description Whether it counts in its players' stats. */
            counts?: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            ended_at: string;
        };
        NoticeSubject: {
            id: string;
            /** @description This and the rest are left out of `player.erased`. */
            name?: string;
            subject?: string | null;
            issuer?: string | null;
        };
        HandedInGame: {
            won: boolean;
            cards: number;
            moves: number;
        };
        RuledEntry: {
            challenge_id: string;
            disqualified: boolean;
            reason: string | null;
        };
        ExcusedDay: {
            series: string;
            /** @description As YYYY-MM-DD. */
            date: string;
        };
        CountedAttempts: {
            challenge_id: string;
            /** @description Those that count, of all so far. */
            counted_game_ids: string[];
            /** @description They count as losses, with no score. */
            disqualified: boolean;
        };
        JustAnId: {
            id: string;
        };
        NoticeData: {
            /** @description With `game.ended`. */
            game?: components["schemas"]["EndedGame"];
            /** @description With `match.ended`. */
            match?: components["schemas"]["EndedMatch"];
            /** @description With `challenge.finalised` and `challenge.voided`. */
            challenge?: Record<string, never>;
            /** @description With `tournament.finalised`. */
            tournament?: Record<string, never>;
            /** @description With `player.*`, `game.handed_in`, `entry.ruled`, `day.excused`. */
            player?: components["schemas"]["NoticeSubject"];
            /** @description With `player.merged`. */
            guest?: components["schemas"]["NoticePlayer"];
            /** @description With `player.erased`: the account that keeps this guest's results. */
            merged_into?: string;
            /** @description With `game.handed_in`. */
            offline_game?: components["schemas"]["HandedInGame"];
            /** @description With `entry.ruled`. */
            entry?: components["schemas"]["RuledEntry"];
            /** @description With `day.excused`. */
            day?: components["schemas"]["ExcusedDay"];
            /** @description Which attempts count in the player's stats now. */
            attempts?: components["schemas"]["CountedAttempts"][];
            /** @description With `player.rated`: their `stats.ladders` now. */
            ladders?: {
                [key: string]: components["schemas"]["LadderStats"];
            };
            /** @description With `webhook.test`. */
            webhook?: components["schemas"]["JustAnId"];
        };
        Notice: {
            /** @description The same at every endpoint and in every attempt. It is also the `webhook-id` header. */
            id: string;
            /** @description One of `game.ended`, `game.handed_in`, `match.ended`, `entry.ruled`, `day.excused`, `challenge.finalised`, `challenge.voided`, `tournament.finalised`, `player.merged`, `player.renamed`, `player.banned`, `player.unbanned`, `player.stats_reset`, `player.rated`, `player.erased`. Ignore a type that you do not know. */
            type: string;
            /**
             * Format: date-time
             * @description When the thing happened.
             */
            timestamp: string;
            data: components["schemas"]["NoticeData"];
        };
        Results: {
            /** @description The oldest first. */
            results: components["schemas"]["Notice"][];
            /** @description Keep it, and send it as `after`. It is given even if the list is empty. */
            next: string;
            /** @description Ask again at once. */
            has_more: boolean;
            /** @description `after` is older than notices are kept, so notices that followed it may be gone. */
            gap: boolean;
        };
        NewWebhook: {
            /** @description A public HTTPS address, or one in a network that the operator allows. A user name and password in it are sent as Basic authentication, and never shown. */
            url: string;
            /** @description The types of notice to send. Default: every type, those of later releases too. */
            events?: components["schemas"]["NewWebhookEvents"];
            /** @description Sent with each notice, such as `Authorization`. Their values are never shown. */
            headers?: components["schemas"]["NewWebhookHeaders"];
        };
        WebhookWithSecret: {
            id: string;
            /** @description Without any user name and password. */
            url: string;
            events: string[];
            /** @description It lists no types, so it gets those of later releases too. */
            all_events: boolean;
            /** @description Of the headers that you have set. */
            header_names: string[];
            enabled: boolean;
            /**
             * @description `failing` if the last attempt failed.
             *
             *     Today: `ok`, `failing`, `off`.
             * @enum {string}
             */
            status: "ok" | "failing" | "off";
            /**
             * @description An endpoint turns itself off by answering 410.
             *
             *     Today: `organiser`, `endpoint`.
             * @enum {string|null}
             */
            turned_off_by: "organiser" | "endpoint" | null;
            /**
             * Format: date-time
             * @description The first failure since the last success.
             */
            failing_since: string | null;
            /** @description Why the last attempt failed. */
            last_error: string | null;
            /** Format: date-time */
            last_delivered_at: string | null;
            /** @description Deliveries that wait for an attempt. */
            pending: number;
            /** @description Those of them that have failed before. */
            retrying: number;
            /** @description Deliveries that were given up. */
            failed: number;
            /** @description How many notices have ever expired without being delivered to it. */
            lost: number;
            /** Format: date-time */
            last_lost_at: string | null;
            /**
             * Format: date-time
             * @description Until then, an earlier secret signs too.
             */
            old_secret_expires_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description Verifies its notices. It is shown only here. */
            secret: string;
        };
        Webhook: {
            id: string;
            /** @description Without any user name and password. */
            url: string;
            events: string[];
            /** @description It lists no types, so it gets those of later releases too. */
            all_events: boolean;
            /** @description Of the headers that you have set. */
            header_names: string[];
            enabled: boolean;
            /**
             * @description `failing` if the last attempt failed.
             *
             *     Today: `ok`, `failing`, `off`.
             * @enum {string}
             */
            status: "ok" | "failing" | "off";
            /**
             * @description An endpoint turns itself off by answering 410.
             *
             *     Today: `organiser`, `endpoint`.
             * @enum {string|null}
             */
            turned_off_by: "organiser" | "endpoint" | null;
            /**
             * Format: date-time
             * @description The first failure since the last success.
             */
            failing_since: string | null;
            /** @description Why the last attempt failed. */
            last_error: string | null;
            /** Format: date-time */
            last_delivered_at: string | null;
            /** @description Deliveries that wait for an attempt. */
            pending: number;
            /** @description Those of them that have failed before. */
            retrying: number;
            /** @description Deliveries that were given up. */
            failed: number;
            /** @description How many notices have ever expired without being delivered to it. */
            lost: number;
            /** Format: date-time */
            last_lost_at: string | null;
            /**
             * Format: date-time
             * @description Until then, an earlier secret signs too.
             */
            old_secret_expires_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        Webhooks: {
            /** @description All of them, the oldest first. */
            webhooks: components["schemas"]["Webhook"][];
        };
        WebhookChange: {
            /** @description A public HTTPS address, or one in a network that the operator allows. A user name and password in it are sent as Basic authentication, and never shown. */
            url?: string | null;
            /** @description The types of notice to send from now on. */
            events?: components["schemas"]["WebhookChangeEvents"];
            /** @description `true`, instead of `events`, sends every type, those of later releases too. */
            all_events?: boolean | null;
            /** @description Those to set. An empty value removes one. The rest stay, unless `url` is changed to another server. */
            headers?: components["schemas"]["WebhookChangeHeaders"];
            /** @description While it is off, its notices wait. */
            enabled?: boolean | null;
        };
        SecretRotation: {
            /** @description How long earlier secrets go on signing too. Default: a day. */
            overlap_seconds?: number | null;
        };
        DeliveryAttempt: {
            /** Format: date-time */
            at: string;
            duration_ms: number;
            /** @description Null if no answer came. */
            status_code: number | null;
            /** @description Null if the notice was taken. */
            error: string | null;
        };
        Delivery: {
            /** @description The notice's. */
            id: string;
            /**
             * @description `failed` once it has been given up.
             *
             *     Today: `pending`, `delivered`, `failed`.
             * @enum {string}
             */
            status: "pending" | "delivered" | "failed";
            /**
             * Format: date-time
             * @description At the earliest.
             */
            next_attempt_at: string | null;
            attempt_count: number;
            /** @description The last 30, the oldest first. */
            attempts: components["schemas"]["DeliveryAttempt"][];
            notice: components["schemas"]["Notice"];
        };
        Deliveries: {
            /** @description The newest first. */
            deliveries: components["schemas"]["Delivery"][];
            /** @description Send it as `before` for the next page. */
            next: string | null;
            has_more: boolean;
        };
        IssuerInput: {
            /** @description The `iss` of the provider's tokens, exactly. */
            issuer: string;
            /** @description What their `aud` must be, or include. */
            audience: string;
            /** @description The claim that must hold `audience`, such as `azp` or `client_id`. Default: `aud`. */
            audience_claim?: string | null;
            /** @description Other spellings of `iss` that are the same issuer, with the same users. */
            aliases?: components["schemas"]["IssuerInputAliases"];
            /** @description Whether a name in its tokens may be shown to others. Default: false. */
            show_names?: boolean | null;
            /**
             * Format: uri
             * @description Where the provider publishes its public keys. Without it, OIDC discovery finds them.
             */
            jwks_url?: string | null;
            /** @description In place of `jwks_url`: the shared secret of tokens signed with HS256. */
            secret?: string | null;
        };
        Theme: {
            logo_url?: string;
            card_back_url?: string;
            felt?: string;
            accent?: string;
            card_back?: string;
        };
        Issuer: {
            issuer: string;
            audience: string;
            audience_claim: string;
            aliases: string[];
            show_names: boolean;
            jwks_url?: string;
            /** @description Asterisks. Send them back to keep the secret. */
            secret?: string;
        };
        OldKey: {
            /**
             * @description Today: `admin_key`, `player_secret`.
             * @enum {string}
             */
            key: "admin_key" | "player_secret";
            /** Format: date-time */
            works_until: string;
        };
        Site: {
            /** @description The organiser's own text: escape it. */
            title: string | null;
            theme: components["schemas"]["Theme"];
            /** @description An uploaded logo, to add to the site's address. A `logo_url` comes first. */
            logo_path?: string;
            /** @description `null` for the root. */
            name: string | null;
            /** @description Where its routes and pages begin, such as `/sites/paper`. */
            path: string;
            origins: string[];
            issuers: components["schemas"]["Issuer"][];
            /**
             * @description Today: `free`, `signed`.
             * @enum {string}
             */
            names: "free" | "signed";
            /** @description Its share of Redis, if it has one. */
            memory_mib?: number;
            /** @description What it has been charged against that share. */
            memory_used_bytes?: number;
            has_player_secret: boolean;
            /** @description Keys that were rotated, and still work. */
            old_keys: components["schemas"]["OldKey"][];
        };
        Sites: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description By name. */
            sites: components["schemas"]["Site"][];
        };
        ThemeInput: {
            /** @description A picture shown on the board. */
            logo_url?: string | null;
            /** @description A picture for the backs of the cards. */
            card_back_url?: string | null;
            /** @description The table's colour. It must be dark enough for white text. */
            felt?: string | null;
            /** @description The colour of buttons and highlights. It must be light. */
            accent?: string | null;
            /** @description The colour of the backs of the cards. */
            card_back?: string | null;
        };
        SiteSettings: {
            /** @description The site's name, as its pages show it. An empty one removes it. */
            title?: string | null;
            /** @description The origins whose pages may call the API and frame the site's pages: `https://example.com`, `https://*.example.com` or `*`. Add `null` for a sandboxed frame. */
            origins?: components["schemas"]["SiteSettingsOrigins"];
            /** @description Whose tokens sign players in. */
            issuers?: components["schemas"]["SiteSettingsIssuers"];
            /**
             * @description `signed` lets only the site's tokens and the organiser name a signed-in player.
             *
             *     Today: `free`, `signed`.
             * @enum {string|null}
             */
            names?: "free" | "signed" | null;
            /** @description It replaces the whole theme. */
            theme?: components["schemas"]["ThemeInput"] | null;
            /** @description Its share of Redis, which only `PUT /v1/sites/{name}` sets. 0 removes it. */
            memory_mib?: number | null;
        };
        SiteWithKeys: {
            /** @description The organiser's own text: escape it. */
            title: string | null;
            theme: components["schemas"]["Theme"];
            /** @description An uploaded logo, to add to the site's address. A `logo_url` comes first. */
            logo_path?: string;
            /** @description `null` for the root. */
            name: string | null;
            /** @description Where its routes and pages begin, such as `/sites/paper`. */
            path: string;
            origins: string[];
            issuers: components["schemas"]["Issuer"][];
            /**
             * @description Today: `free`, `signed`.
             * @enum {string}
             */
            names: "free" | "signed";
            /** @description Its share of Redis, if it has one. */
            memory_mib?: number;
            /** @description What it has been charged against that share. */
            memory_used_bytes?: number;
            has_player_secret: boolean;
            /** @description Keys that were rotated, and still work. */
            old_keys: components["schemas"]["OldKey"][];
            /** @description The organiser's key. It is shown once. */
            admin_key?: string;
            /** @description Signs players' tokens, with HS256. It is shown once. */
            player_secret?: string;
        };
        KeyRequest: {
            /**
             * @description Which to make anew.
             *
             *     Today: `admin_key`, `player_secret`.
             * @enum {string}
             */
            key: "admin_key" | "player_secret";
            /** @description How long the old one goes on working. Default: a day. */
            overlap_seconds?: number | null;
        };
        TokenCheckRequest: {
            /** @description A JWT. */
            token: string;
        };
        TokenCheck: {
            valid: boolean;
            /** @description As on a 401, such as `audience`, `issuer`, `expiry` or `signature`. */
            cause?: string;
            /** @description What is wrong, for a person. */
            detail?: string;
            issuer?: string | null;
            subject?: string;
            /** @description The token's, if the site would show it. */
            name?: string | null;
            /** @description They are anonymous at their provider. */
            guest?: boolean;
            player_id?: string;
        };
        SiteLook: {
            /** @description The organiser's own text: escape it. */
            title: string | null;
            theme: components["schemas"]["Theme"];
            /** @description An uploaded logo, to add to the site's address. A `logo_url` comes first. */
            logo_path?: string;
        };
        NewLogo: {
            /** @description A PNG, JPEG, WebP or GIF of up to 256 KiB, in base64. */
            picture: string;
        };
        NewMember: {
            /** @description As the log shows it. */
            name: string;
            /**
             * @description What they may do.
             *
             *     Today: `owner`, `editor`, `moderator`, `backend`, `viewer`.
             * @enum {string}
             */
            role: "owner" | "editor" | "moderator" | "backend" | "viewer";
        };
        InvitedMember: {
            /** @description `site` stands for the site's own key. */
            id: string;
            name: string;
            /**
             * @description Today: `owner`, `editor`, `moderator`, `backend`, `viewer`.
             * @enum {string}
             */
            role: "owner" | "editor" | "moderator" | "backend" | "viewer";
            /** @description What the role may do. More may come. */
            permissions: string[];
            /** @description It is shown once. */
            key: string;
        };
        TeamMember: {
            /** @description `site` stands for the site's own key. */
            id: string;
            name: string;
            /**
             * @description Today: `owner`, `editor`, `moderator`, `backend`, `viewer`.
             * @enum {string}
             */
            role: "owner" | "editor" | "moderator" | "backend" | "viewer";
            /** @description What the role may do. More may come. */
            permissions: string[];
        };
        Team: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The site's own key first, and then in the order of joining. */
            members: components["schemas"]["TeamMember"][];
        };
        MemberChanges: {
            /** @description As the log shows it. */
            name?: string | null;
            /**
             * @description What they may do.
             *
             *     Today: `owner`, `editor`, `moderator`, `backend`, `viewer`.
             * @enum {string|null}
             */
            role?: "owner" | "editor" | "moderator" | "backend" | "viewer" | null;
        };
        UsageDay: {
            /** @description In UTC, as YYYY-MM-DD. */
            date: string;
            /** @description Guests and signed-in players who have a game or match among that day's. */
            players: number;
            games: number;
            wins: number;
            matches: number;
            /** @description How many of those players played on the next day too. `null` for today. */
            returned: number | null;
        };
        UsageByDay: {
            /** @description The oldest first. */
            days: components["schemas"]["UsageDay"][];
        };
        LogAuthor: {
            /** @description A member's, or `root` for the root's organiser. */
            id: string;
            /** @description As it was then. */
            name: string;
        };
        LogEntry: {
            id: string;
            /** Format: date-time */
            at: string;
            /** @description The route's `operationId`. */
            action: string;
            summary: string;
            /** @description `null` in an entry from before the site had members. */
            by: components["schemas"]["LogAuthor"] | null;
            /** @description The path's parameters. */
            subject: {
                [key: string]: string;
            };
            /** @description The request's body, without secrets. */
            changes: {
                [key: string]: unknown;
            };
        };
        Log: {
            /** @description Ask for the rest with a larger `offset`. */
            has_more: boolean;
            /** @description The newest first. */
            entries: components["schemas"]["LogEntry"][];
        };
        Health: {
            /**
             * @description Today: `ok`.
             * @enum {string}
             */
            status: "ok";
        };
        /** @description An error (RFC 9457). */
        Problem: {
            type: string;
            title: string;
            status: number;
            /**
             * @description Stable: branch on this.
             *
             *     Today: `malformed_json`, `malformed_request`, `unauthorized`, `forbidden`, `not_found`, `method_not_allowed`, `request_timeout`, `version_conflict`, `game_over`, `no_attempts_left`, `no_hints_left`, `challenge_not_open`, `challenge_full`, `race_not_over`, `last_owner`, `match_full`, `not_your_turn`, `cannot_pause`, `deal_still_secret`, `match_not_over`, `too_many_games`, `round_already_open`, `day_already_open`, `limit_reached`, `record_damaged`, `too_large`, `invalid_request`, `illegal_move`, `idempotency_key_reused`, `game_too_long`, `rate_limited`, `internal_error`, `unavailable`, `record_too_new`.
             * @enum {string}
             */
            code: "malformed_json" | "malformed_request" | "unauthorized" | "forbidden" | "not_found" | "method_not_allowed" | "request_timeout" | "version_conflict" | "game_over" | "no_attempts_left" | "no_hints_left" | "challenge_not_open" | "challenge_full" | "race_not_over" | "last_owner" | "match_full" | "not_your_turn" | "cannot_pause" | "deal_still_secret" | "match_not_over" | "too_many_games" | "round_already_open" | "day_already_open" | "limit_reached" | "record_damaged" | "too_large" | "invalid_request" | "illegal_move" | "idempotency_key_reused" | "game_too_long" | "rate_limited" | "internal_error" | "unavailable" | "record_too_new";
            /** @description What went wrong, for a person. */
            detail: string;
            /** @description With `invalid_request`: messages by field, such as `rules.draw` or `moves.3.card`. */
            errors?: {
                [key: string]: string[];
            };
            /**
             * @description With `illegal_move`.
             *
             *     - `card_not_available`: The card is covered or out of sight.
             *     - `wrong_source`: The card is not in the pile that `from` names.
             *     - `does_not_fit`: The card does not build on the destination.
             *     - `king_only`: An empty pile takes only a king.
             *     - `whole_run_only`: The rules move a pile's face-up cards only all together.
             *     - `one_card_only`: A foundation takes only the top card of a pile.
             *     - `take_back_not_allowed`: The rules keep cards on the foundations.
             *     - `stock_empty`: There is nothing to draw.
             *     - `stock_not_empty`: A recycle needs an empty stock.
             *     - `waste_empty`: There is nothing to recycle.
             *     - `no_passes_left`: The last pass through the stock has begun.
             *     - `undo_not_allowed`: The rules have no undo, or `scouting` is `blocked` and the last move showed a card.
             *     - `nothing_to_undo`: No move stands.
             *     - `no_undos_left`: The undo would be accepted, but `undo_limit` is used up.
             *     - `cannot_finish`: `can_finish` is false.
             *     - `game_stuck`: No progress is possible: only undo and resign are accepted.
             *     - `action_not_allowed`: This kind of game has no such action.
             * @enum {string}
             */
            reason?: "card_not_available" | "wrong_source" | "does_not_fit" | "king_only" | "whole_run_only" | "one_card_only" | "take_back_not_allowed" | "stock_empty" | "stock_not_empty" | "waste_empty" | "no_passes_left" | "undo_not_allowed" | "nothing_to_undo" | "no_undos_left" | "cannot_finish" | "game_stuck" | "action_not_allowed";
            /** @description With `unauthorized`: what is wrong with a signed token. */
            cause?: string;
            /** @description How many of the request's actions were applied. */
            applied?: number;
            /** @description Those of the applied actions. */
            events?: components["schemas"]["Event"][];
        };
        /** @description Top card first. */
        NewGameDeck: components["schemas"]["Card"][] | null;
        /** @description Up to 10 strings of your own. They come back with the result. */
        NewGameMetadata: {
            [key: string]: string;
        } | null;
        /** @description Top card first. */
        RecordRequestDeck: components["schemas"]["Card"][] | null;
        /** @description Every action from the deal on. */
        RecordRequestMoves: components["schemas"]["Action"][] | null;
        /** @description Ignored. An entry's record has it, for the organiser. */
        RecordRequestTimes: components["schemas"]["RequestTime"][] | null;
        /** @description Top card first. */
        SolutionRequestDeck: components["schemas"]["Card"][] | null;
        /** @description Every action from the deal on. */
        SolutionRequestMoves: components["schemas"]["Action"][] | null;
        /** @description Ignored. An entry's record has it, for the organiser. */
        SolutionRequestTimes: components["schemas"]["RequestTime"][] | null;
        /** @description Top card first. */
        GradeRequestDeck: components["schemas"]["Card"][] | null;
        /** @description From the service's log, or `GET /v1/erasures`. */
        ErasuresToRepeatErasures: string[] | null;
        /** @description Top card first. */
        NewChallengeDeck: components["schemas"]["Card"][] | null;
        /** @description The only players who may enter. Only the organiser can name them by `subject`. */
        NewChallengePlayers: components["schemas"]["PlayerReference"][] | null;
        /** @description Top card first. */
        DayPlanDeck: components["schemas"]["Card"][] | null;
        /** @description Top card first. */
        NewRoundDeck: components["schemas"]["Card"][] | null;
        /** @description Up to 10 strings of your own. They come back with the result. */
        NewMatchMetadata: {
            [key: string]: string;
        } | null;
        /** @description The types of notice to send. Default: every type, those of later releases too. */
        NewWebhookEvents: ("game.ended" | "game.handed_in" | "match.ended" | "entry.ruled" | "day.excused" | "challenge.finalised" | "challenge.voided" | "tournament.finalised" | "player.merged" | "player.renamed" | "player.banned" | "player.unbanned" | "player.stats_reset" | "player.rated" | "player.erased")[] | null;
        /** @description Sent with each notice, such as `Authorization`. Their values are never shown. */
        NewWebhookHeaders: {
            [key: string]: string;
        } | null;
        /** @description The types of notice to send from now on. */
        WebhookChangeEvents: ("game.ended" | "game.handed_in" | "match.ended" | "entry.ruled" | "day.excused" | "challenge.finalised" | "challenge.voided" | "tournament.finalised" | "player.merged" | "player.renamed" | "player.banned" | "player.unbanned" | "player.stats_reset" | "player.rated" | "player.erased")[] | null;
        /** @description Those to set. An empty value removes one. The rest stay, unless `url` is changed to another server. */
        WebhookChangeHeaders: {
            [key: string]: string;
        } | null;
        /** @description Other spellings of `iss` that are the same issuer, with the same users. */
        IssuerInputAliases: string[] | null;
        /** @description The origins whose pages may call the API and frame the site's pages: `https://example.com`, `https://*.example.com` or `*`. Add `null` for a sandboxed frame. */
        SiteSettingsOrigins: string[] | null;
        /** @description Whose tokens sign players in. */
        SiteSettingsIssuers: components["schemas"]["IssuerInput"][] | null;
        Operations: {
            /** @description List the variants */
            listVariants: {
                params: Record<string, never>;
                reply: components["schemas"]["Variants"];
                item: components["schemas"]["Variant"];
            };
            /** @description Deal a game */
            createGame: {
                params: {
                    body?: components["schemas"]["NewGame"];
                };
                reply: components["schemas"]["GameWithTokens"];
            };
            /** @description Read a game */
            getGame: {
                params: {
                    game_id: string;
                };
                reply: components["schemas"]["Game"];
            };
            /** @description Delete a game */
            deleteGame: {
                params: {
                    game_id: string;
                    /**
                     * @description Delete it only if nothing has been played. It then counts nowhere.
                     * @enum {string}
                     */
                    when?: "untouched";
                };
                reply: null;
            };
            /** @description Play one or more actions */
            playMoves: {
                params: {
                    game_id: string;
                    body: components["schemas"]["MovesRequest"];
                };
                reply: components["schemas"]["MovesResult"];
            };
            /** @description Stop the clock */
            pauseGame: {
                params: {
                    game_id: string;
                };
                reply: components["schemas"]["Game"];
            };
            /** @description Start the clock again */
            resumeGame: {
                params: {
                    game_id: string;
                };
                reply: components["schemas"]["Game"];
            };
            /** @description Play the same deal again */
            retryGame: {
                params: {
                    game_id: string;
                };
                reply: components["schemas"]["GameWithTokens"];
            };
            /** @description Score the play so far under every system */
            getScores: {
                params: {
                    game_id: string;
                };
                reply: components["schemas"]["Scores"];
            };
            /** @description Read a game's record */
            getRecord: {
                params: {
                    game_id: string;
                };
                reply: components["schemas"]["GameRecord"];
            };
            /** @description List the events after a version */
            listEvents: {
                params: {
                    game_id: string;
                    /** @description Leave out the events up to this version. Default: 0. */
                    since?: number;
                };
                reply: components["schemas"]["Events"];
                item: components["schemas"]["Event"];
            };
            /** @description Check a record by replaying it */
            replayRecord: {
                params: {
                    body?: components["schemas"]["RecordRequest"];
                };
                reply: components["schemas"]["ReplayResult"];
            };
            /** @description Take deals along, to play offline */
            createDeals: {
                params: {
                    body?: components["schemas"]["DealPackRequest"];
                };
                reply: components["schemas"]["DealPack"];
            };
            /** @description Ask for a hint */
            getHint: {
                params: {
                    game_id: string;
                    body?: components["schemas"]["HintRequest"];
                };
                reply: components["schemas"]["Hint"];
            };
            /** @description Solve a deal, a position, or the position where a record ends */
            solveRecord: {
                params: {
                    body?: components["schemas"]["SolutionRequest"];
                };
                reply: components["schemas"]["Solution"];
            };
            /** @description Say whether a deal can be won, and how hard it is */
            gradeDeal: {
                params: {
                    body?: components["schemas"]["GradeRequest"];
                };
                reply: components["schemas"]["Grade"];
            };
            /** @description Review a game */
            reviewGame: {
                params: {
                    game_id: string;
                };
                reply: components["schemas"]["Review"];
            };
            /** @description Review a record */
            reviewRecord: {
                params: {
                    body?: components["schemas"]["RecordRequest"];
                };
                reply: components["schemas"]["Review"];
            };
            /** @description Create a guest */
            createGuest: {
                params: {
                    body: components["schemas"]["Naming"];
                };
                reply: components["schemas"]["NewGuest"];
            };
            /** @description Find players */
            findPlayers: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                    /** @description The `sub` of their token. */
                    subject?: string;
                    /** @description How any word of their name begins, whatever its case and accents. */
                    name?: string;
                };
                reply: components["schemas"]["Players"];
                item: components["schemas"]["Player"];
            };
            /** @description Read your profile and stats */
            getMe: {
                params: Record<string, never>;
                reply: components["schemas"]["Player"];
            };
            /** @description Change your name */
            renameMe: {
                params: {
                    body: components["schemas"]["Naming"];
                };
                reply: components["schemas"]["Player"];
            };
            /** @description Erase your profile, games, stats and leaderboard entries */
            eraseMe: {
                params: Record<string, never>;
                reply: null;
            };
            /** @description List your games, to resume one */
            listMyGames: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                    /**
                     * @description `open` is `playing` or `stuck`. Default: all.
                     * @enum {string}
                     */
                    status?: "open" | "ended";
                };
                reply: components["schemas"]["PlayerGames"];
                item: components["schemas"]["GameWithTokens"];
            };
            /** @description Export everything that is kept about you */
            exportMe: {
                params: Record<string, never>;
                reply: components["schemas"]["PlayerExport"];
            };
            /** @description Bring a guest's results to your signed-in account */
            mergeGuest: {
                params: {
                    body: components["schemas"]["MergeRequest"];
                };
                reply: components["schemas"]["Player"];
            };
            /** @description Read a player's profile and stats */
            getPlayer: {
                params: {
                    player_id: string;
                };
                reply: components["schemas"]["Player"];
            };
            /** @description Rename, ban or reinstate a player */
            moderatePlayer: {
                params: {
                    player_id: string;
                    body?: components["schemas"]["Moderation"];
                };
                reply: components["schemas"]["Player"];
            };
            /** @description Erase a player or a guest */
            erasePlayer: {
                params: {
                    player_id: string;
                };
                reply: null;
            };
            /** @description Export everything that is kept about a player */
            exportPlayer: {
                params: {
                    player_id: string;
                };
                reply: components["schemas"]["PlayerExport"];
            };
            /** @description List every site's erasures */
            listErasures: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                };
                reply: components["schemas"]["Erasures"];
                item: string;
            };
            /** @description Make erasures again, after a restore */
            eraseAgain: {
                params: {
                    body?: components["schemas"]["ErasuresToRepeat"];
                };
                reply: components["schemas"]["ErasedAgain"];
            };
            /** @description Read your calendar in a series */
            listMyDays: {
                params: {
                    name: string;
                    /** @description As YYYY-MM. Default: the series' present month. */
                    month?: string;
                };
                reply: components["schemas"]["MyDays"];
                item: components["schemas"]["MyDay"];
            };
            /** @description Start your solo figures afresh */
            resetMyStats: {
                params: Record<string, never>;
                reply: null;
            };
            /** @description Hand in a game that was played offline */
            addOfflineGame: {
                params: {
                    body?: components["schemas"]["RecordRequest"];
                };
                reply: components["schemas"]["OfflineGame"];
            };
            /** @description Create a challenge */
            createChallenge: {
                params: {
                    body?: components["schemas"]["NewChallenge"];
                };
                reply: components["schemas"]["Challenge"];
            };
            /** @description List the challenges */
            listChallenges: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                    /** @description Only its days. */
                    series?: string;
                    /** @description Only its races. */
                    ladder?: string;
                    /**
                     * @description Default: any.
                     * @enum {string}
                     */
                    status?: "scheduled" | "open" | "closed" | "waiting";
                };
                reply: components["schemas"]["ChallengePage"];
                item: components["schemas"]["Challenge"];
            };
            /** @description List the challenges that you made or entered, with your results */
            listMyChallenges: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                };
                reply: components["schemas"]["MyChallenges"];
                item: components["schemas"]["MyChallenge"];
            };
            /** @description Read a challenge */
            getChallenge: {
                params: {
                    challenge_id: string;
                };
                reply: components["schemas"]["Challenge"];
            };
            /** @description Void a challenge */
            voidChallenge: {
                params: {
                    challenge_id: string;
                };
                reply: null;
            };
            /** @description Begin or resume an attempt, or practise */
            enterChallenge: {
                params: {
                    challenge_id: string;
                    body?: components["schemas"]["EntryRequest"];
                };
                reply: components["schemas"]["GameWithTokens"];
            };
            /** @description Read the leaderboard */
            getLeaderboard: {
                params: {
                    challenge_id: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /**
                     * @description `csv` and `xlsx` work too. A generated client calls `getLeaderboardCsv` or `…Xlsx`.
                     * @enum {string}
                     */
                    format?: "json" | "csv" | "xlsx";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                reply: components["schemas"]["Leaderboard"];
                item: components["schemas"]["Entry"];
                /** @constant */
                csv: true;
            };
            /** @description Read the leaderboard, as CSV */
            getLeaderboardCsv: {
                params: {
                    challenge_id: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                reply: string;
            };
            /** @description Read the leaderboard, as a workbook */
            getLeaderboardXlsx: {
                params: {
                    challenge_id: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                /** Format: binary */
                reply: Blob;
            };
            /** @description List the entries, ranked or not, with their signals */
            listEntries: {
                params: {
                    challenge_id: string;
                    /** @description Default: 50. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                    /**
                     * @description `flagged` is wins that are suspect or have a signal. Default: `all`.
                     * @enum {string}
                     */
                    show?: "all" | "ranked" | "unranked" | "flagged";
                };
                reply: components["schemas"]["ReviewedEntries"];
                item: components["schemas"]["ReviewedEntry"];
            };
            /** @description Read an entry, with its signals */
            getEntry: {
                params: {
                    challenge_id: string;
                    player_id: string;
                };
                reply: components["schemas"]["ReviewedEntry"];
            };
            /** @description Disqualify or reinstate an entry */
            ruleOnEntry: {
                params: {
                    challenge_id: string;
                    player_id: string;
                    body: components["schemas"]["Ruling"];
                };
                reply: null;
            };
            /** @description Read the record of a player's best attempt */
            getEntryRecord: {
                params: {
                    challenge_id: string;
                    player_id: string;
                };
                reply: components["schemas"]["EntryRecord"];
            };
            /** @description List a player's entries */
            listPlayerEntries: {
                params: {
                    player_id: string;
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                };
                reply: components["schemas"]["PlayerEntryPage"];
                item: components["schemas"]["PlayerEntry"];
            };
            /** @description Disqualify or reinstate many of a player's entries */
            ruleOnPlayerEntries: {
                params: {
                    player_id: string;
                    body: components["schemas"]["WideRuling"];
                };
                reply: null;
            };
            /** @description List the series */
            listSeries: {
                params: Record<string, never>;
                reply: components["schemas"]["SeriesList"];
                item: components["schemas"]["Series"];
            };
            /** @description Read a series */
            getSeries: {
                params: {
                    name: string;
                };
                reply: components["schemas"]["Series"];
            };
            /** @description Create, replace or revive a series */
            putSeries: {
                params: {
                    name: string;
                    body?: components["schemas"]["SeriesRequest"];
                };
                reply: components["schemas"]["Series"];
            };
            /** @description Retire a series */
            retireSeries: {
                params: {
                    name: string;
                };
                reply: null;
            };
            /** @description Read today's challenge */
            getToday: {
                params: {
                    name: string;
                };
                reply: components["schemas"]["Challenge"];
            };
            /** @description List past days */
            listPastDays: {
                params: {
                    name: string;
                    /**
                     * Format: date
                     * @description Default: today, in the series' time zone.
                     */
                    before?: string;
                    /** @description How many days to look back. Default: 30. */
                    days?: number;
                };
                reply: components["schemas"]["Challenges"];
                item: components["schemas"]["Challenge"];
            };
            /** @description Read the calendar, with each day's plan or challenge */
            listDays: {
                params: {
                    name: string;
                    /**
                     * Format: date
                     * @description Default: today, in the series' time zone.
                     */
                    from?: string;
                    /** @description How many days. Default: 31, or for a file up to 400, to the last one planned. */
                    days?: number;
                    /**
                     * @description `csv` and `xlsx` work too. A generated client calls `listDaysCsv` or `…Xlsx`.
                     * @enum {string}
                     */
                    format?: "json" | "csv" | "xlsx";
                };
                reply: components["schemas"]["Calendar"];
                item: components["schemas"]["CalendarDay"];
                /** @constant */
                csv: true;
            };
            /** @description Read the calendar, with each day's plan or challenge, as CSV */
            listDaysCsv: {
                params: {
                    name: string;
                    /**
                     * Format: date
                     * @description Default: today, in the series' time zone.
                     */
                    from?: string;
                    /** @description How many days. Default: 31, or for a file up to 400, to the last one planned. */
                    days?: number;
                };
                reply: string;
            };
            /** @description Read the calendar, with each day's plan or challenge, as a workbook */
            listDaysXlsx: {
                params: {
                    name: string;
                    /**
                     * Format: date
                     * @description Default: today, in the series' time zone.
                     */
                    from?: string;
                    /** @description How many days. Default: 31, or for a file up to 400, to the last one planned. */
                    days?: number;
                };
                /** Format: binary */
                reply: Blob;
            };
            /** @description Plan a day that has not opened, or replace its plan */
            planDay: {
                params: {
                    name: string;
                    date: string;
                    body?: components["schemas"]["DayPlan"];
                };
                reply: components["schemas"]["PlannedDay"];
            };
            /** @description Read a day's plan */
            getPlannedDay: {
                params: {
                    name: string;
                    date: string;
                };
                reply: components["schemas"]["PlannedDay"];
            };
            /** @description Clear a day's plan */
            clearPlannedDay: {
                params: {
                    name: string;
                    date: string;
                };
                reply: null;
            };
            /** @description Try a plan without storing it */
            previewDay: {
                params: {
                    name: string;
                    date: string;
                    body?: components["schemas"]["DayPlan"];
                };
                reply: components["schemas"]["PlannedDay"];
            };
            /** @description Check a spreadsheet of days */
            previewPlan: {
                params: {
                    name: string;
                    body: components["schemas"]["PlanUpload"];
                };
                reply: components["schemas"]["PlanPreview"];
            };
            /** @description Read a series' standings for a week, a month or all time */
            getStandings: {
                params: {
                    name: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /**
                     * @description `csv` and `xlsx` work too. A generated client calls `getStandingsCsv` or `…Xlsx`.
                     * @enum {string}
                     */
                    format?: "json" | "csv" | "xlsx";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                    /**
                     * @description Weeks are ISO weeks, from Monday, of the series' own dates. Default: `week`.
                     * @enum {string}
                     */
                    period?: "week" | "month" | "all";
                    /**
                     * Format: date
                     * @description Any date in the week or month. Default: the series' present date.
                     */
                    date?: string;
                };
                reply: components["schemas"]["Standings"];
                item: components["schemas"]["Standing"];
                /** @constant */
                csv: true;
            };
            /** @description Read a series' standings for a week, a month or all time, as CSV */
            getStandingsCsv: {
                params: {
                    name: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                    /**
                     * @description Weeks are ISO weeks, from Monday, of the series' own dates. Default: `week`.
                     * @enum {string}
                     */
                    period?: "week" | "month" | "all";
                    /**
                     * Format: date
                     * @description Any date in the week or month. Default: the series' present date.
                     */
                    date?: string;
                };
                reply: string;
            };
            /** @description Read a series' standings for a week, a month or all time, as a workbook */
            getStandingsXlsx: {
                params: {
                    name: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                    /**
                     * @description Weeks are ISO weeks, from Monday, of the series' own dates. Default: `week`.
                     * @enum {string}
                     */
                    period?: "week" | "month" | "all";
                    /**
                     * Format: date
                     * @description Any date in the week or month. Default: the series' present date.
                     */
                    date?: string;
                };
                /** Format: binary */
                reply: Blob;
            };
            /** @description Create a tournament */
            createTournament: {
                params: {
                    body: components["schemas"]["NewTournament"];
                };
                reply: components["schemas"]["Tournament"];
            };
            /** @description List the tournaments */
            listTournaments: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                };
                reply: components["schemas"]["Tournaments"];
                item: components["schemas"]["TournamentSummary"];
            };
            /** @description Read a tournament and its rounds */
            getTournament: {
                params: {
                    tournament_id: string;
                };
                reply: components["schemas"]["Tournament"];
            };
            /** @description Rename a tournament, or take it off the list */
            changeTournament: {
                params: {
                    tournament_id: string;
                    body?: components["schemas"]["TournamentChanges"];
                };
                reply: components["schemas"]["Tournament"];
            };
            /** @description Delete a tournament of which no round has opened */
            deleteTournament: {
                params: {
                    tournament_id: string;
                };
                reply: null;
            };
            /** @description Add a round to a tournament */
            addRound: {
                params: {
                    tournament_id: string;
                    body?: components["schemas"]["NewRound"];
                };
                reply: components["schemas"]["Challenge"];
            };
            /** @description Try a round without creating it */
            previewRound: {
                params: {
                    body?: components["schemas"]["NewRound"];
                };
                reply: components["schemas"]["RoundPlan"];
            };
            /** @description Read the deal of a round that has not opened */
            getPlannedRound: {
                params: {
                    tournament_id: string;
                    round_id: string;
                };
                reply: components["schemas"]["RoundPlan"];
            };
            /** @description Change a round that has not opened */
            changeRound: {
                params: {
                    tournament_id: string;
                    round_id: string;
                    body?: components["schemas"]["NewRound"];
                };
                reply: components["schemas"]["Challenge"];
            };
            /** @description Read a tournament's standings */
            getTournamentStandings: {
                params: {
                    tournament_id: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /**
                     * @description `csv` and `xlsx` work too. A generated client calls `getTournamentStandingsCsv` or `…Xlsx`.
                     * @enum {string}
                     */
                    format?: "json" | "csv" | "xlsx";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                reply: components["schemas"]["Standings"];
                item: components["schemas"]["Standing"];
                /** @constant */
                csv: true;
            };
            /** @description Read a tournament's standings, as CSV */
            getTournamentStandingsCsv: {
                params: {
                    tournament_id: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                reply: string;
            };
            /** @description Read a tournament's standings, as a workbook */
            getTournamentStandingsXlsx: {
                params: {
                    tournament_id: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                /** Format: binary */
                reply: Blob;
            };
            /** @description Take a seat in a race that is waiting */
            takeSeat: {
                params: {
                    challenge_id: string;
                };
                reply: components["schemas"]["Challenge"];
            };
            /** @description Give up your seat in a race that is waiting */
            giveUpSeat: {
                params: {
                    challenge_id: string;
                };
                reply: null;
            };
            /** @description Start a race, as its creator or the organiser */
            startRace: {
                params: {
                    challenge_id: string;
                };
                reply: components["schemas"]["Challenge"];
            };
            /** @description Read how far each racer has come */
            getRaceProgress: {
                params: {
                    challenge_id: string;
                };
                reply: components["schemas"]["RaceProgress"];
            };
            /** @description Race again, on the same terms and a new deal */
            rematchRace: {
                params: {
                    challenge_id: string;
                };
                reply: components["schemas"]["Challenge"];
            };
            /** @description List the ladders */
            listLadders: {
                params: Record<string, never>;
                reply: components["schemas"]["Ladders"];
                item: components["schemas"]["Ladder"];
            };
            /** @description Read a ladder */
            getLadder: {
                params: {
                    name: string;
                };
                reply: components["schemas"]["Ladder"];
            };
            /** @description Create, replace or revive a ladder */
            putLadder: {
                params: {
                    name: string;
                    body?: components["schemas"]["LadderRequest"];
                };
                reply: components["schemas"]["Ladder"];
            };
            /** @description Retire a ladder */
            retireLadder: {
                params: {
                    name: string;
                };
                reply: null;
            };
            /** @description Race on a ladder */
            enterLadder: {
                params: {
                    name: string;
                };
                reply: components["schemas"]["GameWithTokens"];
            };
            /** @description Read a ladder's standings */
            getLadderStandings: {
                params: {
                    name: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /**
                     * @description `csv` and `xlsx` work too. A generated client calls `getLadderStandingsCsv` or `…Xlsx`.
                     * @enum {string}
                     */
                    format?: "json" | "csv" | "xlsx";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                reply: components["schemas"]["LadderStandings"];
                item: components["schemas"]["LadderStanding"];
                /** @constant */
                csv: true;
            };
            /** @description Read a ladder's standings, as CSV */
            getLadderStandingsCsv: {
                params: {
                    name: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                reply: string;
            };
            /** @description Read a ladder's standings, as a workbook */
            getLadderStandingsXlsx: {
                params: {
                    name: string;
                    /** @description Default: 50. For a file it is 1000, or every row for the organiser. */
                    limit?: number;
                    /** @description How many places to skip. */
                    offset?: number;
                    /**
                     * @description Centre the page on the caller, if they are ranked.
                     * @enum {string}
                     */
                    around?: "me";
                    /** @description A group's id: rank its members among themselves. */
                    group?: string;
                    /** @description Up to 200 ids with commas between: rank only them. */
                    players?: string;
                };
                /** Format: binary */
                reply: Blob;
            };
            /** @description Add to a game's hints or undos */
            grantToGame: {
                params: {
                    game_id: string;
                    body?: components["schemas"]["GameGrant"];
                };
                reply: components["schemas"]["Game"];
            };
            /** @description Grant a player an attempt, or excuse a day */
            grantToPlayer: {
                params: {
                    player_id: string;
                    body?: components["schemas"]["PlayerGrant"];
                };
                reply: components["schemas"]["PlayerGrantResult"];
            };
            /** @description Create a group */
            createGroup: {
                params: {
                    body: components["schemas"]["NewGroup"];
                };
                reply: components["schemas"]["Group"];
            };
            /** @description List your groups */
            listMyGroups: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                };
                reply: components["schemas"]["Groups"];
                item: components["schemas"]["Group"];
            };
            /** @description Read a group */
            getGroup: {
                params: {
                    group_id: string;
                };
                reply: components["schemas"]["Group"];
            };
            /** @description Delete a group, as its owner or the organiser */
            deleteGroup: {
                params: {
                    group_id: string;
                };
                reply: null;
            };
            /** @description Join a group */
            joinGroup: {
                params: {
                    group_id: string;
                    body: components["schemas"]["GroupInvite"];
                };
                reply: components["schemas"]["Group"];
            };
            /** @description Leave a group */
            leaveGroup: {
                params: {
                    group_id: string;
                };
                reply: null;
            };
            /** @description Remove a member, as the group's owner or the organiser */
            removeGroupMember: {
                params: {
                    group_id: string;
                    player_id: string;
                };
                reply: null;
            };
            /** @description Create a match */
            createMatch: {
                params: {
                    body?: components["schemas"]["NewMatch"];
                };
                reply: components["schemas"]["CreatedMatch"];
            };
            /** @description Check an invite, without joining */
            checkInvite: {
                params: {
                    match_id: string;
                    body: components["schemas"]["JoinRequest"];
                };
                reply: components["schemas"]["Invitation"];
            };
            /** @description Take the second seat */
            joinMatch: {
                params: {
                    match_id: string;
                    body: components["schemas"]["JoinRequest"];
                };
                reply: components["schemas"]["SeatedMatch"];
            };
            /** @description Offer or accept a rematch */
            rematch: {
                params: {
                    match_id: string;
                };
                reply: components["schemas"]["SeatedMatch"];
            };
            /** @description List your matches, to resume one */
            listMyMatches: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                    /**
                     * @description `open` is `waiting` or `playing`. Default: all.
                     * @enum {string}
                     */
                    status?: "open" | "ended";
                };
                reply: components["schemas"]["PlayerMatches"];
                item: components["schemas"]["SeatedMatch"];
            };
            /** @description Read a match */
            getMatch: {
                params: {
                    match_id: string;
                };
                reply: components["schemas"]["Match"];
            };
            /** @description Play one or more actions in a match */
            playMatchMoves: {
                params: {
                    match_id: string;
                    body: components["schemas"]["MatchMovesRequest"];
                };
                reply: components["schemas"]["MatchMovesResult"];
            };
            /** @description Read a match's record */
            getMatchRecord: {
                params: {
                    match_id: string;
                };
                reply: components["schemas"]["MatchRecord"];
            };
            /** @description List a match's events after a version */
            listMatchEvents: {
                params: {
                    match_id: string;
                    /** @description Leave out the events up to this version. Default: 0. */
                    since?: number;
                };
                reply: components["schemas"]["Events"];
                item: components["schemas"]["Event"];
            };
            /** @description Poll for notices */
            listResults: {
                params: {
                    /** @description The `next` of the last reply. Without it, the list begins with the oldest notice. */
                    after?: string;
                    /** @description Default: 100. */
                    limit?: number;
                };
                reply: components["schemas"]["Results"];
                item: components["schemas"]["Notice"];
            };
            /** @description Add a webhook */
            createWebhook: {
                params: {
                    body: components["schemas"]["NewWebhook"];
                };
                reply: components["schemas"]["WebhookWithSecret"];
            };
            /** @description List the webhooks */
            listWebhooks: {
                params: Record<string, never>;
                reply: components["schemas"]["Webhooks"];
                item: components["schemas"]["Webhook"];
            };
            /** @description Read a webhook */
            getWebhook: {
                params: {
                    webhook_id: string;
                };
                reply: components["schemas"]["Webhook"];
            };
            /** @description Change a webhook, or turn it on or off */
            changeWebhook: {
                params: {
                    webhook_id: string;
                    body?: components["schemas"]["WebhookChange"];
                };
                reply: components["schemas"]["Webhook"];
            };
            /** @description Delete a webhook */
            deleteWebhook: {
                params: {
                    webhook_id: string;
                };
                reply: null;
            };
            /** @description Give a webhook a new secret */
            rotateWebhookSecret: {
                params: {
                    webhook_id: string;
                    body?: components["schemas"]["SecretRotation"];
                };
                reply: components["schemas"]["WebhookWithSecret"];
            };
            /** @description Send a test notice */
            testWebhook: {
                params: {
                    webhook_id: string;
                };
                reply: components["schemas"]["Delivery"];
            };
            /** @description List a webhook's deliveries */
            listDeliveries: {
                params: {
                    webhook_id: string;
                    /** @description The `next` of the last reply. */
                    before?: string;
                    /** @description Default: 20. */
                    limit?: number;
                    /**
                     * @description Only those that were given up, or also those that are being retried.
                     * @enum {string}
                     */
                    status?: "failed" | "failing";
                };
                reply: components["schemas"]["Deliveries"];
                item: components["schemas"]["Delivery"];
            };
            /** @description Send a notice again */
            resendDelivery: {
                params: {
                    webhook_id: string;
                    notice_id: string;
                };
                reply: components["schemas"]["Delivery"];
            };
            /** @description Send everything that has not been delivered */
            resendUndelivered: {
                params: {
                    webhook_id: string;
                };
                reply: components["schemas"]["Webhook"];
            };
            /** @description List the sites, at the root */
            listSites: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                };
                reply: components["schemas"]["Sites"];
                item: components["schemas"]["Site"];
            };
            /** @description Create a site, at the root */
            putSite: {
                params: {
                    name: string;
                    body?: components["schemas"]["SiteSettings"];
                };
                reply: components["schemas"]["SiteWithKeys"];
            };
            /** @description Delete a site and all that it stored, at the root */
            deleteSite: {
                params: {
                    name: string;
                };
                reply: null;
            };
            /** @description Make a new key for a site that has lost its own, at the root */
            rotateKeyOfSite: {
                params: {
                    name: string;
                    body: components["schemas"]["KeyRequest"];
                };
                reply: components["schemas"]["SiteWithKeys"];
            };
            /** @description Read this site's settings */
            getSite: {
                params: Record<string, never>;
                reply: components["schemas"]["Site"];
            };
            /** @description Change this site's settings */
            changeSite: {
                params: {
                    body?: components["schemas"]["SiteSettings"];
                };
                reply: components["schemas"]["Site"];
            };
            /** @description Make a new organiser's key or player secret */
            rotateKey: {
                params: {
                    body: components["schemas"]["KeyRequest"];
                };
                reply: components["schemas"]["SiteWithKeys"];
            };
            /** @description Find out why a token is refused */
            checkToken: {
                params: {
                    body: components["schemas"]["TokenCheckRequest"];
                };
                reply: components["schemas"]["TokenCheck"];
            };
            /** @description Read how this site's board should look */
            getTheme: {
                params: Record<string, never>;
                reply: components["schemas"]["SiteLook"];
            };
            /** @description Upload a logo */
            putLogo: {
                params: {
                    body: components["schemas"]["NewLogo"];
                };
                reply: components["schemas"]["SiteLook"];
            };
            /** @description Remove the uploaded logo */
            deleteLogo: {
                params: Record<string, never>;
                reply: null;
            };
            /** @description Fetch the uploaded logo */
            getLogo: {
                params: Record<string, never>;
                /** Format: binary */
                reply: Blob;
            };
            /** @description Add a member */
            inviteMember: {
                params: {
                    body: components["schemas"]["NewMember"];
                };
                reply: components["schemas"]["InvitedMember"];
            };
            /** @description List the members */
            listMembers: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                };
                reply: components["schemas"]["Team"];
                item: components["schemas"]["TeamMember"];
            };
            /** @description Read whose key this is, and what they may do */
            getOwnMember: {
                params: Record<string, never>;
                reply: components["schemas"]["TeamMember"];
            };
            /** @description Change a member's name or role */
            changeMember: {
                params: {
                    member_id: string;
                    body?: components["schemas"]["MemberChanges"];
                };
                reply: components["schemas"]["TeamMember"];
            };
            /** @description Remove a member */
            removeMember: {
                params: {
                    member_id: string;
                };
                reply: null;
            };
            /** @description Read how much is played, by day */
            getUsage: {
                params: {
                    /** @description Default: 90. */
                    days?: number;
                };
                reply: components["schemas"]["UsageByDay"];
                item: components["schemas"]["UsageDay"];
            };
            /** @description Read the log of the organiser's changes */
            getLog: {
                params: {
                    /** @description Default: 20. */
                    limit?: number;
                    /** @description How many to skip. Default: 0. */
                    offset?: number;
                };
                reply: components["schemas"]["Log"];
                item: components["schemas"]["LogEntry"];
            };
            /** @description Check that the process lives */
            getHealth: {
                params: Record<string, never>;
                reply: components["schemas"]["Health"];
            };
            /** @description Check that games can be served */
            getReadiness: {
                params: Record<string, never>;
                reply: components["schemas"]["Health"];
            };
            /** @description Read this instance's metrics */
            getMetrics: {
                params: Record<string, never>;
                reply: string;
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
export type Operations = components["schemas"]["Operations"];
