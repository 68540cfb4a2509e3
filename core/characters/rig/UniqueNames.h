#pragma once

#include <map>
#include <string>

namespace grandstand {

class UniqueNames {
public:
    /// `wanted` or, where that has been taken, "wanted 2" and so on.
    std::string take(const std::string& wanted) {
        std::string name = wanted;
        while (!m_lastNumbers.try_emplace(name, 1).second) {
            name = wanted + " " + std::to_string(++m_lastNumbers[wanted]);
        }
        return name;
    }

private:
    std::map<std::string, int> m_lastNumbers;
};

} // namespace grandstand
