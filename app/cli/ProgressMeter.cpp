#include "app/cli/ProgressMeter.h"

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace grandstand {
namespace {

volatile std::sig_atomic_t interrupted = 0;

} // namespace

ProgressMeter::ProgressMeter(std::string work) : m_work(std::move(work)) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { interrupted = 1; });
    }
}

ProgressMeter::~ProgressMeter() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, SIG_DFL);
    }
    std::cerr << (m_shown ? "\n" : "");
}

bool ProgressMeter::operator()(double share) {
    constexpr int standardError = 2;
    if (isatty(standardError) != 0 && (m_shown || share < 1)) {
        std::cerr << '\r' << m_work << ": " << static_cast<int>(100 * share) << '%' << std::flush;
        m_shown = true;
    }
    return interrupted == 0;
}

} // namespace grandstand
