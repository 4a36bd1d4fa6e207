// Times a listing inside its own process, from before it reads to its answer.

#include <chrono>
#include <cstdio>
#include <iostream>

#include LISTING

// Made after the streams and before `main`, and destroyed in the opposite order.
static struct Stopwatch {
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();

    ~Stopwatch() {
        std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
        std::fprintf(stderr, "%f\n", elapsed.count());
    }
} stopwatch;
