openapi: 3.1.0
info:
  title: hideseek
  version: 3.1.0
  summary: The fastest ways from n to k by -1, +1 and *2, or by moves of your own.
  description: |
    Members come from the query, a POST body or both. The body is read by its content, whatever
    its Content-Type: `{` or `[` starts JSON, else an `=` on its first line makes it a form, else it is text.
    A multipart body is not read. A body may be 4 MiB, and the request line and headers 16 KiB.

    Names and keywords match in any letter case. An optional member that is empty or null counts as
    left out, except on `/check`: there a null claim says that k is out of reach, and an empty `output`
    is what a program printed. An empty JSON list of `moves` is refused. A member that is unknown or comes twice is refused, even when it is
    empty, but a list may repeat its name. `_` in a query is ignored. Routes that list no members
    ignore their query, except that those under `/problems` refuse `moves`, `min`, `max` and `seed`.

    In a query or a form, a list is `a=x,y`, `a=x&a=y`, `a[]=x&a[]=y`, or `a[0]=x&a[1]=y` in rising
    order. Doubled slashes and a closing slash in a path change nothing, but `/docs/` redirects.

    A whole number may be written `5`, `5.0`, `1e5` or `1.00E+05`. Outside JSON's own numbers, two forms
    are refused: `1.000`, which may be a thousand, and an exponent form from 10^11, which a spreadsheet
    may have rounded. In JSON an integer past 2^53-1 is a string of digits, in requests and in answers.

    HEAD works wherever GET does, and OPTIONS answers a CORS preflight on any path. A response
    repeats the request's `X-Request-Id`, if that is up to 256 visible ASCII characters. Clients
    must ignore answer members and codes that they do not know.
servers:
  - url: .
    description: The server that serves this file, under whatever path prefix it has.
security: []
tags:
  - name: questions
    description: Searches. They change nothing, so each is safe to retry.
  - name: problems
    description: The judges' problems, by name, with their own inputs and outputs. These routes answer 400 to `moves`, `min`, `max` and `seed`, which only the commands take. The three that take no member ignore any other.
  - name: service
    description: The server itself.

paths:
  /solve:
    get:
      tags: [questions]
      operationId: getSolve
      summary: The least time, the number of fastest ways, and the first of them
      parameters:
        - $ref: "#/components/parameters/n"
        - $ref: "#/components/parameters/k"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/moves"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
      responses:
        "200": { $ref: "#/components/responses/Solution" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "422": { $ref: "#/components/responses/AnswerTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }
    post:
      tags: [questions]
      operationId: solve
      summary: The same, with members in the body
      parameters:
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/search"
        - $ref: "#/components/parameters/moves"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SolveRequest" }
            examples:
              classic:
                summary: the classic moves
                value: { "n": 5, k: 17 }
              freeTeleport:
                summary: a free doubling, as in Baekjoon 13549
                value: { "n": 5, k: 17, moves: ["-1", "+1", "*2:0"] }
              large:
                summary: an integer past 2^53-1
                value: { "n": 0, k: "999999999999999999", fields: [time, ways] }
              wall:
                summary: on a line that ends at 1,000,000
                value: { "n": 166667, k: 1000000, moves: ["-1", "+1", "*6"], max: 1000000 }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/SolveRequest" }
          text/plain:
            schema: { $ref: "#/components/schemas/PairText" }
            example: "5 17"
      responses:
        "200": { $ref: "#/components/responses/Solution" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/RequestTooLarge" }
        "422": { $ref: "#/components/responses/AnswerTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /batch:
    post:
      tags: [questions]
      operationId: batch
      summary: Up to 100,000 pairs at once
      description: One bad pair refuses the whole batch, and the error has its `line` or `index`.
      parameters:
        - name: fields
          in: query
          description: >
            What each answer holds. The default is `time,ways`. `id` repeats the pair's own, of up to
            256 bytes. Only JSON has `runs`.
          explode: false
          schema:
            type: array
            uniqueItems: true
            items: { type: string, enum: [time, ways, path, runs, id] }
          examples:
            ids: { value: [id, time] }
            sheet: { value: [id, time, ways] }
        - name: format
          in: query
          description: The form of the answer. The default is `json`.
          schema: { type: string, enum: [json, text, csv] }
          examples:
            lines: { value: text }
            sheet: { value: csv }
        - $ref: "#/components/parameters/moves"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              description: 'Each pair is `[5,17]` or `{"n":5,"k":17}`. An option such as `moves` in a pair is refused, and other members are ignored.'
              maxItems: 100000
              items: { $ref: "#/components/schemas/Pair" }
            examples:
              pairs:
                summary: a list of pairs
                value: [{ "n": 5, k: 17 }, [1, 2]]
              ids:
                summary: pairs with ids
                value: [{ id: first, "n": 5, k: 17 }, { id: 2, "n": 1, k: 2 }]
          application/jsonl:
            schema:
              type: string
              description: One object with `n` and `k` a line.
            example: |
              {"n":5,"k":17}
              {"n":1,"k":2}
          text/plain:
            schema:
              type: string
              description: >
                One pair a line, separated by white space, a comma or a semicolon. A line that names
                `n` and `k` is the header. A title above it and other columns are ignored, but a
                column named like an option is refused, and one named `id` serves `fields=id`.
                With no header, the first line may count the pairs. An apostrophe before the digits
                of `n` or `k` is ignored.
            examples:
              sheet:
                summary: a sheet with ids, answered as CSV
                value: |
                  id,n,k
                  first,5,17
                  second,1,2
              lines:
                summary: lines, answered as text
                value: |
                  5 17
                  1 2
      responses:
        "200":
          description: The answers of /solve, in input order.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: "#/components/schemas/Solution" }
              example: [{ "n": 5, k: 17, time: 4, ways: 2 }, { "n": 1, k: 2, time: 1, ways: 2 }]
            text/plain:
              schema: { type: string, description: "One line for each field of each pair. Out of reach, a time is -1." }
              example: "4\n2\n1\n2\n"
            text/csv:
              schema:
                type: string
                description: >
                  A byte-order mark, a header of `n`, `k` and the fields, and a row for each pair. Null is
                  an empty cell. An apostrophe goes before what a spreadsheet would round or run as a formula.
                  That changes some ids, so a program should take JSON.
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/RequestTooLarge" }
        "422": { $ref: "#/components/responses/AnswerTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /paths:
    get:
      tags: [questions]
      operationId: getPaths
      summary: A page of all the fastest ways, in move order
      parameters:
        - $ref: "#/components/parameters/n"
        - $ref: "#/components/parameters/k"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/wayFields"
        - $ref: "#/components/parameters/onlyJson"
        - $ref: "#/components/parameters/moves"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
      responses:
        "200": { $ref: "#/components/responses/Paths" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "422": { $ref: "#/components/responses/AnswerTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }
    post:
      tags: [questions]
      operationId: paths
      summary: The same, with members in the body
      parameters:
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/wayFields"
        - $ref: "#/components/parameters/onlyJson"
        - $ref: "#/components/parameters/moves"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PathsRequest" }
            example: { "n": 5, k: 17, limit: 10, fields: [path, runs] }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/PathsRequest" }
          text/plain:
            schema: { $ref: "#/components/schemas/PairText" }
      responses:
        "200": { $ref: "#/components/responses/Paths" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/RequestTooLarge" }
        "422": { $ref: "#/components/responses/AnswerTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /table:
    get:
      tags: [questions]
      operationId: getTable
      summary: The search's arrays of time, ways and predecessor
      parameters:
        - name: "n"
          in: query
          required: true
          description: Where to start.
          schema: { $ref: "#/components/schemas/LinePosition" }
          example: 5
        - name: from
          in: query
          description: The first position. The default is the start of the line.
          schema: { $ref: "#/components/schemas/LinePosition" }
        - name: to
          in: query
          required: true
          description: The last position.
          schema: { $ref: "#/components/schemas/LinePosition" }
          example: 8
        - $ref: "#/components/parameters/moves"
        - name: min
          in: query
          description: The lower wall. The default is 0.
          schema: { $ref: "#/components/schemas/LinePosition" }
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/onlyJson"
      responses:
        "200": { $ref: "#/components/responses/Table" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "422": { $ref: "#/components/responses/AnswerTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }
    post:
      tags: [questions]
      operationId: table
      summary: The same, with members in the body
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TableRequest" }
            example: { "n": 5, from: 3, to: 8 }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/TableRequest" }
      responses:
        "200": { $ref: "#/components/responses/Table" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/RequestTooLarge" }
        "422": { $ref: "#/components/responses/AnswerTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /check:
    post:
      tags: [questions]
      operationId: check
      summary: Judges someone's answer; any shortest path is right
      description: >
        Give `n` and `k` once, in the body or in the query. Then either claim `time`, `ways` or
        `path`, or give a program's `output` and the `fields` that it holds. With `fields` in the
        query, a body that has no member `output` is itself the output. An output is compared word
        by word, so `04` is not `4`. Where k is out of reach, `-1` alone is a whole output.
      parameters:
        - name: "n"
          in: query
          description: Where to start, up to 10^18. It is required in one of the two places.
          schema: { $ref: "#/components/schemas/Natural" }
        - name: k
          in: query
          description: Where to arrive, up to 10^18. It is required in one of the two places.
          schema: { $ref: "#/components/schemas/Natural" }
        - name: fields
          in: query
          explode: false
          schema: { $ref: "#/components/schemas/OutputFields" }
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/moves"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CheckRequest" }
            examples:
              claims:
                summary: claims
                value: { "n": 5, k: 17, time: 4, path: [5, 10, 17] }
              output:
                summary: a program's output
                value: { "n": 5, k: 17, fields: [time, path], output: "4\n5 10 9 18 17\n" }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/CheckRequest" }
          text/plain:
            schema:
              type: string
              description: A program's output, separated by any white space.
      responses:
        "200":
          description: The verdict. A wrong answer is still a 200.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Verdict" }
              example:
                "n": 5
                k: 17
                correct: false
                expected: { time: 4, ways: 2 }
                faults:
                  - field: path
                    code: illegal_move
                    index: 2
                    detail: no move leads from 10 to 17
                    reason: no_move
                    from: 10
                    to: 17
            text/plain:
              schema:
                type: string
                description: The line `correct`, or one fault a line.
              example: "correct\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/RequestTooLarge" }
        "422": { $ref: "#/components/responses/AnswerTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /problems:
    get:
      tags: [problems]
      operationId: listProblems
      summary: The problems that can be asked by name
      responses:
        "200":
          description: Every problem.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ProblemList" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /problems/{id}:
    parameters:
      - $ref: "#/components/parameters/id"
    get:
      tags: [problems]
      operationId: getProblem
      summary: One problem
      responses:
        "200":
          description: Its entry in the list.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NamedProblem" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /problems/{id}/solve:
    parameters:
      - $ref: "#/components/parameters/id"
    get:
      tags: [problems]
      operationId: getProblemOutput
      summary: The judge's output for the problem's own input
      parameters:
        - name: input
          in: query
          required: true
          schema: { $ref: "#/components/schemas/ProblemInput" }
          example: "5 17"
        - $ref: "#/components/parameters/format"
      responses:
        "200": { $ref: "#/components/responses/ProblemOutput" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "404": { $ref: "#/components/responses/NotFound" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }
    post:
      tags: [problems]
      operationId: solveProblem
      summary: The same, with the input in the body
      parameters:
        - $ref: "#/components/parameters/format"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ProblemSolveRequest" }
            example: { input: "5 17" }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/ProblemSolveRequest" }
          text/plain:
            schema: { $ref: "#/components/schemas/ProblemInput" }
            example: "5 17"
      responses:
        "200": { $ref: "#/components/responses/ProblemOutput" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "404": { $ref: "#/components/responses/NotFound" }
        "413": { $ref: "#/components/responses/RequestTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /problems/{id}/check:
    parameters:
      - $ref: "#/components/parameters/id"
    post:
      tags: [problems]
      operationId: checkProblem
      summary: Judges a program's output as the problem's judge would
      parameters:
        - $ref: "#/components/parameters/format"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ProblemCheckRequest" }
            example: { input: "5 17", output: "5" }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/ProblemCheckRequest" }
      responses:
        "200":
          description: The verdict. Whatever a program printed is still a 200.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ProblemVerdict" }
            text/plain:
              schema:
                type: string
                description: The line `correct`, or one fault a line.
        "400": { $ref: "#/components/responses/BadRequest" }
        "404": { $ref: "#/components/responses/NotFound" }
        "413": { $ref: "#/components/responses/RequestTooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /problems/{id}/tests:
    parameters:
      - $ref: "#/components/parameters/id"
    get:
      tags: [problems]
      operationId: getProblemTests
      summary: The inputs that `hideseek judge` tries
      responses:
        "200":
          description: The tests, with those that catch the most first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ProblemTests" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "404": { $ref: "#/components/responses/NotFound" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /healthz:
    get:
      tags: [service]
      operationId: health
      summary: Whether the process answers
      responses:
        "200": { $ref: "#/components/responses/Ok" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /readyz:
    get:
      tags: [service]
      operationId: readiness
      summary: Whether it wants new requests
      description: While the server stops, OPTIONS gets the 503 too, unless it is a browser's preflight.
      responses:
        "200": { $ref: "#/components/responses/Ok" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /metrics:
    get:
      tags: [service]
      operationId: metrics
      summary: Prometheus metrics
      responses:
        "200":
          description: The Prometheus text format.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/OtherProblem" }
  /openapi.yaml:
    get:
      tags: [service]
      operationId: description
      summary: This description, as YAML
      responses:
        "200":
          description: The OpenAPI description.
          content:
            application/yaml:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /openapi.json:
    get:
      tags: [service]
      operationId: descriptionAsJson
      summary: This description, as JSON
      responses:
        "200":
          description: The OpenAPI description.
          content:
            application/json:
              schema: { type: object }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /docs:
    get:
      tags: [service]
      operationId: reference
      summary: This description, as a page
      responses:
        "200":
          description: A page with an example of each route to edit and send.
          content:
            text/html:
              schema: { type: string }
        "308": { description: "From `/docs/`, to this page." }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/OtherProblem" }
  /:
    get:
      tags: [service]
      operationId: playground
      summary: The playground
      responses:
        "200":
          description: A page whose own files are under /web/.
          content:
            text/html:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/OtherProblem" }

components:
  parameters:
    id:
      name: id
      in: path
      required: true
      description: An id of /problems, in any letter case. A bare number is Baekjoon's.
      schema: { type: string }
      example: boj-13549
    "n":
      name: "n"
      in: query
      required: true
      description: Where to start, up to 10^18.
      schema: { $ref: "#/components/schemas/Natural" }
      example: 5
    k:
      name: k
      in: query
      required: true
      description: Where to arrive, up to 10^18.
      schema: { $ref: "#/components/schemas/Natural" }
      example: 17
    fields:
      name: fields
      in: query
      explode: false
      schema: { $ref: "#/components/schemas/Fields" }
    format:
      name: format
      in: query
      schema: { $ref: "#/components/schemas/Format" }
    onlyJson:
      name: format
      in: query
      schema: { $ref: "#/components/schemas/OnlyJson" }
    search:
      name: search
      in: query
      schema: { $ref: "#/components/schemas/Search" }
    offset:
      name: offset
      in: query
      description: How many ways to skip, up to 10^18. The default is 0.
      schema: { $ref: "#/components/schemas/Natural" }
    limit:
      name: limit
      in: query
      schema: { $ref: "#/components/schemas/Limit" }
    wayFields:
      name: fields
      in: query
      explode: false
      schema: { $ref: "#/components/schemas/WayFields" }
    moves:
      name: moves
      in: query
      explode: false
      schema: { $ref: "#/components/schemas/Moves" }
    min:
      name: min
      in: query
      description: The lower wall. The default is 0.
      schema: { $ref: "#/components/schemas/Natural" }
    max:
      name: max
      in: query
      schema: { $ref: "#/components/schemas/UpperWall" }

  responses:
    Solution:
      description: The fields asked for. A GET may be cached for a day.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Solution" }
          example: { "n": 5, k: 17, time: 4, ways: 2, path: [5, 4, 8, 16, 17] }
        text/plain:
          schema:
            type: string
            description: One line a field, in the order asked.
          example: "4\n2\n5 4 8 16 17\n"
    Paths:
      description: The page. An offset past the end gives an empty list.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Paths" }
          example:
            "n": 5
            k: 17
            time: 4
            ways: 2
            offset: 0
            paths: [{ path: [5, 4, 8, 16, 17] }, { path: [5, 10, 9, 18, 17] }]
    Table:
      description: One entry of each array for each position.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Table" }
          example:
            "n": 5
            from: 3
            to: 8
            time: [2, 1, 0, 1, 2, 2]
            ways: [1, 1, 1, 1, 1, 1]
            prev: [4, 5, null, 5, 6, 4]
    ProblemOutput:
      description: A right output.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ProblemOutput" }
          example: { problem: boj-1697, output: "4\n", questions: [{ "n": 5, k: 17 }] }
        text/plain:
          schema: { type: string, description: Only the output. }
    NotModified:
      description: "`If-None-Match` has the current `ETag`, weak or not, alone or in a list."
    NotFound:
      description: "`not_found`: there is no such problem. The detail names those that it could mean."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Ok:
      description: All is well.
      content:
        application/json:
          schema:
            type: object
            required: [status]
            properties:
              status: { type: string, const: ok }
    BadRequest:
      description: >
        `malformed_request`, `missing_member`, `unknown_member`, `duplicate_member` or
        `invalid_value`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            title: Bad Request
            status: 400
            code: invalid_value
            field: "n"
            detail: n must be a whole number from 0 to 1000000000000000000, not -3
    RequestTooLarge:
      description: "`request_too_large`: over 4 MiB, 100,000 pairs or 800,000 JSON values."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    AnswerTooLarge:
      description: >
        `answer_too_large`: a path over 10,000,000 positions, an answer over 100,000,000 positions, or a
        least time past 2^63-1. On `/paths`, and on `/batch` with custom moves, also an answer over 128 MB,
        not counting its long straight walks. `search_too_large`: a question whose search is too large,
        or a batch of too much work. `reason` says which, and `limit` has the number. The detail names a
        remedy if there is one.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Unavailable:
      description: "`overloaded`, or `draining` from /readyz while the server stops."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: { type: integer, format: int64 }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    OtherProblem:
      description: Any other error, such as `headers_too_large`, `not_found`, or `method_not_allowed` with `Allow`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }

  schemas:
    Natural:
      title: whole number
      oneOf:
        - { type: integer, format: int64, minimum: 0, maximum: 9007199254740991 }
        - { type: string, pattern: "^[0-9]+$" }
    LinePosition:
      title: whole number up to 1,000,000
      oneOf:
        - { type: integer, format: int64, minimum: 0, maximum: 1000000 }
        - { type: string, pattern: "^[0-9]+$" }
    UpperWall:
      description: >
        The upper wall, up to its default of 2×10^18. The classic moves are always answered, and so are
        any moves with a `max` of up to 1,000,000. Any other question is answered truly, or refused with
        a 422. An answer can still be too long to send.
      $ref: "#/components/schemas/Natural"
    Whole:
      title: whole number of either sign
      oneOf:
        - { type: integer, format: int64 }
        - { type: string, pattern: "^-?[0-9]+$" }
    Claimed:
      description: -1 or null claims that k is out of reach. An empty string counts as left out.
      oneOf:
        - $ref: "#/components/schemas/Whole"
        - type: "null"
        - { type: string, maxLength: 0, title: empty }
    OutputFields:
      type: array
      description: What a program's output holds, in order, with `path` last.
      uniqueItems: true
      items: { type: string, enum: [time, ways, path] }
    Field:
      type: string
      enum: [time, ways, path, runs]
    Fields:
      type: array
      description: What the answer holds, in this order. The default is `time,ways,path`. Text has no `runs`.
      uniqueItems: true
      items: { $ref: "#/components/schemas/Field" }
    WayFields:
      type: array
      description: What each way holds. The default is `path`.
      uniqueItems: true
      items: { type: string, enum: [path, runs] }
    Format:
      type: string
      enum: [json, text]
      description: The form of the answer. The default is `json`.
    OnlyJson:
      type: string
      enum: [json]
      description: This route has no text form.
    Search:
      type: string
      description: "`full` tries the search of every position first, and changes no answer. It refuses an n or a k past 1,000,000 with a 400. The default is `auto`."
      enum: [auto, full]
    Limit:
      type: integer
      format: int64
      minimum: 1
      maximum: 1000
      description: How many ways to list. The default is 100.
    Moves:
      type: array
      description: >
        Moves such as `+3`, `-1`, `*2`, `/3` (only when exact) and `*10+1`, each with an optional
        `:COST` from 0 to 10^9, which is otherwise 1. Operands go to 1,000,000. The default is
        `-1,+1,*2`. If a request has `moves`, `min` or `max`, a JSON answer repeats both walls.
        An empty list is refused.
      minItems: 1
      maxItems: 16
      items:
        type: string
        title: move
        pattern: '^([-+/][0-9]+|\*[0-9]+([-+][0-9]+)?)(:[0-9]+)?$'
    PairText:
      type: string
      description: n and k, separated by white space.
    Pair:
      title: pair
      description: An object may have an `id`, which is a string or a whole number. `fields=id` repeats it.
      oneOf:
        - type: object
          required: ["n", k]
          properties:
            "n": { $ref: "#/components/schemas/Natural" }
            k: { $ref: "#/components/schemas/Natural" }
          additionalProperties: true
          propertyNames:
            not: { enum: [fields, format, search, moves, min, max] }
        - type: array
          minItems: 2
          maxItems: 2
          items: { $ref: "#/components/schemas/Natural" }
    Rules:
      type: object
      properties:
        moves: { $ref: "#/components/schemas/Moves" }
        min: { $ref: "#/components/schemas/Natural" }
        max: { $ref: "#/components/schemas/UpperWall" }
    Question:
      type: object
      required: ["n", k]
      properties:
        "n": { $ref: "#/components/schemas/Natural" }
        k: { $ref: "#/components/schemas/Natural" }
        moves: { $ref: "#/components/schemas/Moves" }
        min: { $ref: "#/components/schemas/Natural" }
        max: { $ref: "#/components/schemas/UpperWall" }

    SolveRequest:
      allOf:
        - $ref: "#/components/schemas/Question"
        - type: object
          properties:
            fields: { $ref: "#/components/schemas/Fields" }
            format: { $ref: "#/components/schemas/Format" }
            search: { $ref: "#/components/schemas/Search" }
    PathsRequest:
      allOf:
        - $ref: "#/components/schemas/Question"
        - type: object
          properties:
            offset: { $ref: "#/components/schemas/Natural" }
            limit: { $ref: "#/components/schemas/Limit" }
            fields: { $ref: "#/components/schemas/WayFields" }
            format: { $ref: "#/components/schemas/OnlyJson" }
    TableRequest:
      type: object
      required: ["n", to]
      properties:
        "n": { $ref: "#/components/schemas/LinePosition" }
        from: { $ref: "#/components/schemas/LinePosition" }
        to: { $ref: "#/components/schemas/LinePosition" }
        moves: { $ref: "#/components/schemas/Moves" }
        min: { $ref: "#/components/schemas/LinePosition" }
        max: { $ref: "#/components/schemas/UpperWall" }
        format: { $ref: "#/components/schemas/OnlyJson" }
    CheckRequest:
      allOf:
        - $ref: "#/components/schemas/Rules"
        - type: object
          description: "`n` and `k` are required here, unless they are in the query."
          properties:
            "n": { $ref: "#/components/schemas/Natural" }
            k: { $ref: "#/components/schemas/Natural" }
            format: { $ref: "#/components/schemas/Format" }
            time: { $ref: "#/components/schemas/Claimed", description: The least time. }
            ways: { $ref: "#/components/schemas/Claimed", description: "The number of fastest ways, which is 0 where there is none." }
            path:
              description: The positions of any fastest way. -1, null and an empty string are as for `time`.
              oneOf:
                - $ref: "#/components/schemas/Claimed"
                - type: array
                  items: { $ref: "#/components/schemas/Whole" }
            output: { type: string, description: What a program printed. It needs `fields`. }
            fields: { $ref: "#/components/schemas/OutputFields" }
    ProblemInput:
      type: string
      description: The problem's own input, plain digits separated by any white space.
    ProblemSolveRequest:
      type: object
      required: [input]
      properties:
        input: { $ref: "#/components/schemas/ProblemInput" }
        format: { $ref: "#/components/schemas/Format" }
    ProblemCheckRequest:
      type: object
      required: [input, output]
      properties:
        input: { $ref: "#/components/schemas/ProblemInput" }
        output: { type: string, description: What a program printed. }
        format: { $ref: "#/components/schemas/Format" }

    Wall:
      description: Present when the request gave moves, min or max.
      $ref: "#/components/schemas/Natural"
    Time:
      description: The least sum of costs, or null when k is out of reach.
      oneOf:
        - $ref: "#/components/schemas/Natural"
        - type: "null"
    Ways:
      type: [integer, "null"]
      format: int64
      description: How many move sequences take the least time, or null past 2^53-1.
      minimum: 0
    Path:
      type: [array, "null"]
      description: The positions of a way, both ends included, or null when k is out of reach.
      items: { $ref: "#/components/schemas/Natural" }
    Runs:
      type: [array, "null"]
      description: The moves of a way with repeats folded, or null when k is out of reach.
      items: { $ref: "#/components/schemas/Run" }
    Run:
      type: object
      required: [move, count, to]
      properties:
        move: { type: string, description: The move without its cost. }
        count: { $ref: "#/components/schemas/Natural" }
        to: { $ref: "#/components/schemas/Natural" }
    Solution:
      type: object
      required: ["n", k]
      properties:
        "n": { $ref: "#/components/schemas/Natural" }
        k: { $ref: "#/components/schemas/Natural" }
        min: { $ref: "#/components/schemas/Wall" }
        max: { $ref: "#/components/schemas/Wall" }
        time: { $ref: "#/components/schemas/Time" }
        ways: { $ref: "#/components/schemas/Ways" }
        path: { $ref: "#/components/schemas/Path" }
        runs: { $ref: "#/components/schemas/Runs" }
        id: { type: [string, integer, "null"], format: int64, description: "In a batch, the pair's own." }
    Paths:
      type: object
      required: ["n", k, time, ways, offset, paths]
      properties:
        "n": { $ref: "#/components/schemas/Natural" }
        k: { $ref: "#/components/schemas/Natural" }
        min: { $ref: "#/components/schemas/Wall" }
        max: { $ref: "#/components/schemas/Wall" }
        time: { $ref: "#/components/schemas/Time" }
        ways: { $ref: "#/components/schemas/Ways" }
        offset: { $ref: "#/components/schemas/Natural" }
        paths:
          type: array
          items:
            type: object
            properties:
              path: { $ref: "#/components/schemas/Path" }
              runs: { $ref: "#/components/schemas/Runs" }
    Table:
      type: object
      required: ["n", from, to, time, ways, prev]
      properties:
        "n": { type: integer, format: int64 }
        min: { $ref: "#/components/schemas/Wall" }
        max: { $ref: "#/components/schemas/Wall" }
        from: { type: integer, format: int64 }
        to: { type: integer, format: int64 }
        time:
          type: array
          description: Null for a position out of reach.
          items: { type: [integer, "null"], format: int64 }
        ways:
          type: array
          items: { $ref: "#/components/schemas/Ways" }
        prev:
          type: array
          description: A predecessor on a shortest way. Null at n, and out of reach.
          items: { type: [integer, "null"], format: int64 }
    Verdict:
      type: object
      required: ["n", k, correct, expected, faults]
      properties:
        "n": { $ref: "#/components/schemas/Natural" }
        k: { $ref: "#/components/schemas/Natural" }
        min: { $ref: "#/components/schemas/Wall" }
        max: { $ref: "#/components/schemas/Wall" }
        correct: { type: boolean }
        expected:
          type: object
          required: [time, ways]
          properties:
            time: { $ref: "#/components/schemas/Time" }
            ways: { $ref: "#/components/schemas/Ways" }
        faults:
          type: array
          maxItems: 3
          items: { $ref: "#/components/schemas/Fault" }
    Fault:
      type: object
      description: "A fault says what is wrong with an answer that was checked. `reason` and the members after it hold all that `detail` says."
      required: [field, code, detail, reason]
      properties:
        field: { type: string, enum: [time, ways, path] }
        code:
          anyOf:
            - type: string
              enum: [wrong_value, wrong_start, illegal_move, wrong_end, not_shortest, unreadable]
            - { type: string, description: A later release may add codes. }
          x-enumDescriptions:
            wrong_value: The time or the count is wrong, or k is wrongly said to be out of reach.
            wrong_start: The path does not start at n.
            illegal_move: No move joins the position at `index` to the one before it.
            wrong_end: The path does not end at k.
            not_shortest: The path is legal, but from `index` on it cannot be a fastest one.
            unreadable: The output lacks a line, has other text, or is not whole numbers.
        index:
          type: integer
          format: int64
          description: The place in the path, from 0, of the first wrong position.
        detail: { type: string }
        reason:
          anyOf:
            - type: string
              enum: [too_high, too_low, reachable, unreachable, wrong_count, has_path, empty_path,
                wrong_start, wrong_end, no_move, off_line, detour, ends_early, goes_on, not_a_number,
                text_before, echoed_input, missing_line]
            - { type: string, description: A later release may add reasons. }
          x-enumDescriptions:
            too_high: The `claimed` time is above the `expected` one.
            too_low: The `claimed` time is below the `expected` one.
            reachable: The output says that there is no way, but one takes the `expected` time.
            unreachable: The output gives a time, but there is no way.
            wrong_count: The `claimed` number of fastest ways is not the `expected` one.
            has_path: The output says that there is no path, but `k` can be reached.
            empty_path: The path has no position. It should start at `expected`.
            wrong_start: The path starts at `claimed`, and not at `expected`.
            wrong_end: The path ends at `claimed`, and not at `expected`.
            no_move: No move leads from `from` to `to`.
            off_line: The move from `from` to `to` crosses a wall.
            detour: The path takes the `claimed` time. No fastest way goes on from `from` to `to`.
            ends_early: The output ends before this field.
            goes_on: The output should end after this field, but `word` follows.
            not_a_number: "`word` is not a whole number in plain digits."
            text_before: The last lines are a right output, but `word` comes before them.
            echoed_input: The output starts with its input, which is `word`. What follows is not judged.
            missing_line: This field's line is missing. The lines that were printed are right.
        expected: { $ref: "#/components/schemas/Whole" }
        claimed: { $ref: "#/components/schemas/Whole" }
        k: { $ref: "#/components/schemas/Whole" }
        from: { $ref: "#/components/schemas/Whole" }
        to: { $ref: "#/components/schemas/Whole" }
        meeting: { type: integer, format: int64, description: Where a moving target can be met. }
        case: { type: integer, format: int64, description: "Which of the input's cases, from 1." }
        word: { type: string, description: "The text that could not be read or came before the answer, or a wrong number that is several with no spaces." }
        way: { type: string, description: "A fastest path, with `...` for what is left out." }

    ProblemList:
      type: object
      required: [problems]
      properties:
        problems:
          type: array
          items: { $ref: "#/components/schemas/NamedProblem" }
    NamedProblem:
      type: object
      required: [id, title, url, inputs, prints, seconds, megabytes, sample, summary, korean_title, rules]
      properties:
        id: { type: string }
        title: { type: string }
        url: { type: string, description: Of its statement. }
        inputs:
          type: array
          description: The values of its input, in order.
          items: { $ref: "#/components/schemas/ProblemValue" }
        prints: { $ref: "#/components/schemas/OutputFields" }
        seconds: { type: [number, "null"], description: "Its judge's limit, if one is published." }
        megabytes: { type: [integer, "null"], format: int64 }
        sample:
          type: object
          required: [input, output]
          properties:
            input: { type: string }
            output: { type: string }
        summary: { type: string }
        korean_title: { type: string }
        rules:
          type: object
          description: The members of its question, in which a value's name stands for that value.
          required: ["n", k]
          properties:
            "n": { type: string }
            k: { type: string }
            moves: { type: string, description: Absent for the classic moves. }
            min: { type: string }
            max: { type: string }
            target_moves: { type: boolean, description: After t seconds it is at k + t(t+1)/2. }
            steps_only_from_odd:
              type: boolean
              description: Its `questions` step from even numbers too, which adds ways but keeps the time.
            time_plus: { type: integer, format: int64, description: Is added to the time that it prints. }
            no_way: { type: string, description: "What it prints when there is no way, if not -1." }
    ProblemValue:
      type: object
      required: [name, min, max]
      properties:
        name: { type: string }
        min: { $ref: "#/components/schemas/Natural" }
        max: { $ref: "#/components/schemas/Natural" }
        above: { type: string, description: An earlier value that it must be above. }
        at_most: { type: string, description: An earlier value that it may not exceed. }
        counts_cases: { type: boolean, description: The values after it come this many times. }
    ProblemOutput:
      type: object
      required: [problem, output, questions]
      properties:
        problem: { type: string }
        output: { type: string }
        questions:
          type: array
          description: For each case, the members that ask /solve the same. Empty for boj-17071.
          items: { $ref: "#/components/schemas/Question" }
    ProblemVerdict:
      type: object
      required: [problem, correct, expected, faults]
      properties:
        problem: { type: string }
        correct: { type: boolean }
        expected: { type: string, description: A right output. }
        faults:
          type: array
          description: Those of the first case that has any.
          items: { $ref: "#/components/schemas/Fault" }
    ProblemTests:
      type: object
      required: [problem, tests]
      properties:
        problem: { type: string }
        tests:
          type: array
          items:
            type: object
            required: [name, input]
            properties:
              name: { type: string }
              input: { type: string }

    Problem:
      type: object
      description: >
        An error is an RFC 9457 problem document, of type `application/problem+json`. Programs
        should read `code`, and `field` when one member is at fault. The wording of `detail` may change.
      required: [title, status, code, detail]
      properties:
        title: { type: string }
        status: { type: integer, format: int64 }
        code:
          anyOf:
            - type: string
              enum:
                - malformed_request
                - missing_member
                - unknown_member
                - duplicate_member
                - invalid_value
                - not_found
                - method_not_allowed
                - request_too_large
                - headers_too_large
                - answer_too_large
                - search_too_large
                - overloaded
                - draining
            - { type: string, description: A proxy or a later release may add codes. }
          x-enumDescriptions:
            malformed_request: "400. The body, its framing or the `Host` header cannot be read. Mend what `detail` names."
            missing_member: "400. A required member is not there. Add what `detail` names. `field` is there when only one member would do."
            unknown_member: "400. The route does not take the member in `field`. Remove it, or move it where `detail` says."
            duplicate_member: "400. The member in `field` comes twice. Give it once, in the query or in the body."
            invalid_value: "400. The member in `field` has a value that it cannot take. Send one that `detail` allows."
            not_found: "404. There is no such route, file or problem. Use one that `detail` names."
            method_not_allowed: "405. The route does not take this method. Use one from the `Allow` header."
            request_too_large: "413. The body is over 4 MiB, 100,000 pairs or 800,000 JSON values. Send it in parts."
            answer_too_large: "422. The answer would pass a limit, which `reason` names. Do what `detail` says, if it names a remedy."
            search_too_large: "422. The search would take more work or memory than one request may. Its `reason` says whether there is a remedy."
            headers_too_large: "431. The request line and headers are over 16 KiB. Send a long query as a body, or clear the cookies."
            overloaded: "503. The server is full for now. Try again after the seconds in `Retry-After`."
            draining: "503, from `/readyz`. The server is stopping. Use another replica."
            rate_limited: "429, from the shipped proxy. This address sent too many requests. Slow down, or use `/batch`."
            proxy_failed: "500, from the shipped proxy. It failed itself, perhaps for lack of disk. Try again shortly."
            unreachable: "502, from the shipped proxy. No replica answered. Try again shortly."
        field: { type: string, description: "The member at fault, when there is one." }
        line: { type: integer, format: int64, description: "In a batch of lines, the bad pair's line, from 1." }
        index: { type: integer, format: int64, description: "In a JSON array, the bad pair's index, from 0." }
        case: { type: integer, format: int64, description: "In a problem's input, the bad case, from 1." }
        detail: { type: string, description: "The cause, and what to do about it." }
        reason:
          description: Finer than the code, for wording the error in another language.
          anyOf:
            - type: string
              enum: [not_in_range, missing_value, extra_value, bad_move, bad_operand,
                zero_factor, bad_cost, too_many_moves, repeated_move, free_both_ways, path_too_long,
                too_many_positions, too_many_megabytes, time_too_large, search_too_wide,
                too_many_searches, needs_max]
            - { type: string, description: A later release may add reasons. }
          x-enumDescriptions:
            not_in_range: "400. The value is not a whole number from `min` to `max`, or its spelling is in doubt. Send one in that range, in plain digits."
            missing_value: "400. A problem's input ends too soon. Add the value in `name`."
            extra_value: "400. A problem's input goes on after its last value. Remove the rest."
            bad_move: "400. A move cannot be read. Write one such as `+3`, `-1`, `*2`, `/3` or `*10+1`."
            bad_operand: "400. A number in a move is over 1,000,000. Use a smaller one."
            zero_factor: "400. A move multiplies or divides by 0. Use 1 or more."
            bad_cost: "400. A move's cost is not a whole number up to 10^9. Mend what follows its colon."
            too_many_moves: "400. There are over 16 moves. List fewer."
            repeated_move: "400. A move is listed twice. List it once."
            free_both_ways: "400. Free moves lead both up and down, so the ways could be endless. Give one of them a cost."
            path_too_long: "422. One path has more positions than `limit`. Leave `path` out of `fields`. In JSON, `runs` gives the same way."
            too_many_positions: "422. The answer's paths have more positions than `limit` in all. Ask for as many ways or pairs as `detail` says."
            too_many_megabytes: "422. The answer would have more megabytes than `limit`. Ask for as many ways or pairs as `detail` says."
            time_too_large: "422. The least time is past 2^63-1. The service cannot answer this question."
            search_too_wide: "422. n or k is past `limit`, and the search is too large. The service cannot answer this question."
            too_many_searches: "422. The batch's searches would take too long. The first `limit` pairs fit, so send those, and then the rest."
            needs_max: "422. The search is too large for the service on so long a line. Asked with a `max` of up to `limit`, this one question is always answered, but that wall can change the answer."
        name: { type: string, description: "In a problem's input, the value at fault." }
        value: { type: string, description: "What was refused, cut short." }
        min: { $ref: "#/components/schemas/Natural", description: The least that the value may be. }
        max: { $ref: "#/components/schemas/Natural", description: The most that the value may be. }
        limit:
          $ref: "#/components/schemas/Natural"
          description: >
            In a 422, the limit that was met. Its `reason` says what it counts.
        positions: { $ref: "#/components/schemas/Natural", description: "For `path_too_long`, the path's length." }
