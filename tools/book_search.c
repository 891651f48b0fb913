/* Searches for a four-digit Artı-Eksi strategy with few guesses in total. Run by make_book.py.
 *
 * Depth-first branch and bound over sets of secrets. At each set it tries the WIDTH most promising
 * guesses that differ by more than a relabelling, and remembers the set's cost or a floor under it.
 *
 *     book_search OPENING WIDTH
 *
 * prints a line for each position with three secrets or more: the clues so far, then the guess.
 * With WIDTH = 4536 no guess is left out. Built with -DLEADING_ZERO it plays the 5,040-code game,
 * whose known optimum of 26,274 is a check on the search.
 */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef LEADING_ZERO
enum { CODES = 5040, LOWEST = 123 };
#else
enum { CODES = 4536, LOWEST = 1023 };
#endif
enum { LANES = 64, PADDED = (CODES + LANES - 1) / LANES * LANES, CLUES = 14, WIN = 13, MOST_GUESSES = 7 };
enum { NEVER = 1000000, MEMORY = 1 << 24 };

typedef uint16_t Code;
typedef uint8_t Lanes __attribute__((vector_size(LANES)));
typedef struct { Code *codes; int size; } Set;
typedef struct { uint64_t key; int cost; Code guess; uint16_t size : 15, exact : 1; } Known;
/* For every guess: how it splits a set, and a floor under the cost of playing it. */
typedef struct { uint16_t sizes[CLUES][PADDED], floor[PADDED]; } Survey;

static const char *const CLUE_NAMES[CLUES] = {"+0-0", "+0-1", "+0-2", "+0-3", "+0-4", "+1-0", "+1-1",
                                              "+1-2", "+1-3", "+2-0", "+2-1", "+2-2", "+3-0", "+4-0"};
static const int FIRST_WITH_PLUS[5] = {0, 5, 9, 12, 13};
static const int PLACE_ORDERS[6][4] = {{0, 1, 2, 3}, {0, 1, 3, 2}, {0, 2, 1, 3},
                                       {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1}};

static uint8_t digits[CODES][4];
static int numbers[CODES];
static _Alignas(LANES) uint8_t clues[CODES][PADDED];
static uint64_t marks[CODES + MOST_GUESSES]; /* a set's key is the sum of its secrets' and its depth's */
static int expected[CODES + 1];              /* the usual cost of a set of this size, in 64ths */
static Known memory[MEMORY];
static Code played[MOST_GUESSES];
static int width;

static void prepare(void) {
    int count = 0;
    for (int n = LOWEST; n <= 9876; n++) {
        uint8_t d[4] = {n / 1000, n / 100 % 10, n / 10 % 10, n % 10};
        if (__builtin_popcount(1 << d[0] | 1 << d[1] | 1 << d[2] | 1 << d[3]) < 4) continue;
        memcpy(digits[count], d, 4);
        numbers[count++] = n;
    }
    for (int a = 0; a < CODES; a++)
        for (int b = 0; b < CODES; b++) {
            int plus = 0, minus = 0;
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++)
                    if (digits[a][i] == digits[b][j]) i == j ? plus++ : minus++;
            clues[a][b] = FIRST_WITH_PLUS[plus] + minus;
        }
    for (uint64_t i = 0; i < CODES + MOST_GUESSES; i++) { /* splitmix64 */
        uint64_t z = (i + 1) * 0x9e3779b97f4a7c15;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        marks[i] = z ^ z >> 31;
    }
    for (int n = 1; n <= CODES; n++) expected[n] = lround(64 * fmax(2 * n - 1, n * (1 + 0.53 * log(n))));
}

/* At best one secret falls to the first guess, thirteen to the second, and the rest to the third. */
static inline uint16_t size_floor(uint16_t size) {
    return 2 * size - (size > 0) + (size > CLUES ? size - CLUES : 0);
}

static const Survey *survey(Set set) {
    static Survey all;
    memset(&all, 0, sizeof all);
    for (int from = 0; from < set.size; from += 255) /* a lane counts no further */
        for (int first = 0; first < PADDED; first += LANES) {
            Lanes counts[CLUES] = {0};
            for (int i = from; i < set.size && i < from + 255; i++) {
                Lanes row = *(Lanes *)&clues[set.codes[i]][first];
#pragma GCC unroll 14
                for (uint8_t clue = 0; clue < CLUES; clue++) counts[clue] -= (Lanes)(row == clue);
            }
            uint8_t flat[CLUES][LANES];
            memcpy(flat, counts, sizeof flat);
            for (int clue = 0; clue < CLUES; clue++)
                for (int lane = 0; lane < LANES; lane++) all.sizes[clue][first + lane] += flat[clue][lane];
        }
    for (int guess = 0; guess < PADDED; guess++) {
        uint16_t floor = set.size;
#pragma GCC unroll 13
        for (int clue = 0; clue < WIN; clue++) floor += size_floor(all.sizes[clue][guess]);
        all.floor[guess] = floor;
    }
    return &all;
}

/* Fills `parts` by clue, keeping their secrets in `room`. */
static void split(Set set, Code guess, Code *room, Set parts[CLUES]) {
    int sizes[CLUES] = {0};
    for (int i = 0; i < set.size; i++) sizes[clues[guess][set.codes[i]]]++;
    for (int clue = 0; clue < CLUES; room += sizes[clue++]) parts[clue] = (Set){room, 0};
    for (int i = 0; i < set.size; i++) {
        Set *part = &parts[clues[guess][set.codes[i]]];
        part->codes[part->size++] = set.codes[i];
    }
}

/* Whether a relabelling that leaves every guess so far unchanged turns this guess into a smaller one. */
static int has_smaller_twin(Code guess, int depth) {
    for (int order = 0; order < 6; order++) {
        const int *places = PLACE_ORDERS[order];
        int label[10] = {0, -1, -1, -1, -1, -1, -1, -1, -1, -1}, taken = 1, fits = 1, twin = 0;
        for (int line = 0; line < depth && fits; line++)
            for (int place = 0; place < 4; place++) {
                int from = digits[played[line]][places[place]], to = digits[played[line]][place];
                if (label[from] < 0 && !(taken >> to & 1)) label[from] = to, taken |= 1 << to;
                fits &= label[from] == to;
            }
        if (!fits) continue;
        for (int place = 0; place < 4; place++) {
            int to = label[digits[guess][places[place]]];
            if (to < 0) to = __builtin_ctz(~taken), taken |= 1 << to;
            twin = twin * 10 + to;
        }
        if (twin < numbers[guess]) return 1;
    }
    return 0;
}

/* Equal for guesses that split the set into the very same parts. */
static uint64_t split_key(Set set, Code guess) {
    uint64_t sums[CLUES] = {0}, key = 0;
    for (int i = 0; i < set.size; i++) sums[clues[guess][set.codes[i]]] += marks[set.codes[i]];
    for (int clue = 0; clue < WIN; clue++) key += sums[clue] * (sums[clue] >> 31 | 1);
    return key;
}

/* A secret that leaves at most one pair cannot be beaten. Returns that cost, or 0 if there is none. */
static int plain_cost(Set set, Code *best) {
    int cost = 0;
    for (int i = 0; i < set.size && set.size <= CLUES; i++) {
        int seen = 0;
        for (int j = 0; j < set.size; j++) seen |= 1 << clues[set.codes[i]][set.codes[j]];
        int pairs = set.size - __builtin_popcount(seen);
        if (pairs == 0) return *best = set.codes[i], 2 * set.size - 1;
        if (pairs == 1) *best = set.codes[i], cost = 2 * set.size;
    }
    return cost;
}

/* What is known of a set, with no search: its cost, or a floor from the best that one guess can do. */
static Known recall(Set set, int depth) {
    Known known = {.size = set.size, .exact = 1};
    int left = MOST_GUESSES - depth;
    if (set.size == 0) return known;
    known.cost = plain_cost(set, &known.guess);
    if (known.cost && (known.cost == 1 ? 1 : known.cost % 2 ? 2 : 3) <= left) return known;
    if (left < 2) return known.cost = NEVER, known;
    known.key = marks[CODES + depth];
    for (int i = 0; i < set.size; i++) known.key += marks[set.codes[i]];
    Known *slot = &memory[known.key % MEMORY];
    if (slot->key == known.key) return *slot;
    const Survey *all = survey(set);
    uint16_t floor = UINT16_MAX;
    for (int guess = 0; guess < CODES; guess++) floor = all->floor[guess] < floor ? all->floor[guess] : floor;
    known.cost = floor, known.exact = 0;
    if (slot->size <= known.size) *slot = known;
    return known;
}

/* The most promising guesses that might cost less than `limit`, best first. Returns their count. */
static int shortlist(Set set, int depth, int limit, Code *guesses, int *floors) {
    const Survey *all = survey(set);
    int count = 0, scores[width + 1];
    uint64_t keys[width + 1];
    for (int guess = 0; guess < CODES; guess++) {
        if (all->floor[guess] >= limit) continue;
        int score = 0, at = count, repeated = 0;
        for (int clue = 0; clue < WIN; clue++) score += expected[all->sizes[clue][guess]];
        if (score == expected[set.size] || (count == width && score >= scores[count - 1])) continue;
        if (has_smaller_twin(guess, depth)) continue;
        uint64_t key = split_key(set, guess);
        for (int i = 0; i < count; i++) repeated |= keys[i] == key;
        if (repeated) continue;
        for (; at > 0 && scores[at - 1] > score; at--)
            scores[at] = scores[at - 1], keys[at] = keys[at - 1], guesses[at] = guesses[at - 1];
        scores[at] = score, keys[at] = key, guesses[at] = guess;
        count += count < width;
    }
    for (int i = 0; i < count; i++) floors[i] = all->floor[guesses[i]];
    return count;
}

static Known solve(Set set, int depth, int limit);

/* The cost of playing `guess`, counting up from its floor and giving up at `limit`. */
static int try_guess(Set set, int depth, Code guess, int cost, int limit) {
    Code room[set.size];
    Set parts[CLUES];
    Known known[WIN];
    split(set, guess, room, parts);
    played[depth] = guess;
    for (int clue = 0; clue < WIN && cost < limit; clue++) {
        known[clue] = recall(parts[clue], depth + 1);
        cost += known[clue].cost - size_floor(parts[clue].size);
    }
    while (cost < limit) { /* small parts first: they are cheap, and they tighten the large ones' limits */
        int next = -1;
        for (int clue = 0; clue < WIN; clue++)
            if (!known[clue].exact && (next < 0 || parts[clue].size < parts[next].size)) next = clue;
        if (next < 0) break;
        cost -= known[next].cost;
        known[next] = solve(parts[next], depth + 1, limit - cost);
        cost += known[next].cost;
    }
    return cost;
}

/* The least cost found for a set if that is under `limit`; otherwise a floor of `limit` or more. */
static Known solve(Set set, int depth, int limit) {
    Known known = recall(set, depth);
    if (known.exact || known.cost >= limit) return known;
    Code guesses[width + 1];
    int floors[width + 1], count = shortlist(set, depth, limit, guesses, floors);
    for (int i = 0; i < count && limit > known.cost; i++) {
        if (floors[i] >= limit) continue;
        int cost = try_guess(set, depth, guesses[i], floors[i], limit);
        if (cost < limit) limit = cost, known.guess = guesses[i], known.exact = 1;
    }
    known.cost = limit;
    Known *slot = &memory[known.key % MEMORY];
    if (slot->size <= known.size) *slot = known;
    return known;
}

static void print_book(Set set, int depth, Code guess, const char *history) {
    Code room[set.size];
    Set parts[CLUES];
    printf("%s%04d\n", history, numbers[guess]);
    split(set, guess, room, parts);
    played[depth] = guess;
    for (int clue = 0; clue < WIN; clue++) {
        if (parts[clue].size < 3) continue;
        Known known = solve(parts[clue], depth + 1, NEVER);
        if (!known.exact) fprintf(stderr, "no strategy within %d guesses\n", MOST_GUESSES), exit(1);
        if (depth == 0) fprintf(stderr, "%s: %d secrets, %d guesses\n", CLUE_NAMES[clue], known.size, known.cost);
        char longer[64];
        snprintf(longer, sizeof longer, "%.40s%s ", history, CLUE_NAMES[clue]);
        print_book(parts[clue], depth + 1, known.guess, longer);
    }
}

int main(int count, char **arguments) {
    static Code all[CODES];
    int opening = -1;
    prepare();
    for (int code = 0; code < CODES && count == 3; code++) {
        all[code] = code;
        if (numbers[code] == atoi(arguments[1])) opening = code;
    }
    if (opening < 0 || (width = atoi(arguments[2])) < 1 || width > CODES)
        return fprintf(stderr, "usage: book_search OPENING WIDTH, with a width from 1 to %d\n", CODES), 2;
    print_book((Set){all, CODES}, 0, opening, "");
    return 0;
}
