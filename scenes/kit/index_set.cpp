#include "scenes/kit/index_set.hpp"

#include <algorithm>

namespace vl {

std::vector<IndexSet::Word>& IndexSet::highWords(std::size_t leastCount) {
    if (!high_)
        high_ = std::make_unique<std::vector<Word>>();
    high_->resize(std::max(high_->size(), leastCount));
    return *high_;
}

IndexSet IndexSet::onlyHigh(std::size_t index) {
    IndexSet set;
    set.insertHigh(index);
    return set;
}

void IndexSet::insertHigh(std::size_t index) {
    highWords(index / wordBits)[index / wordBits - 1] |= Word{1} << (index % wordBits);
}

void IndexSet::addHighWords(const IndexSet& other) {
    std::vector<Word>& words = highWords(other.high_->size());
    for (std::size_t i = 0; i < other.high_->size(); ++i)
        words[i] |= (*other.high_)[i];
}

bool IndexSet::containsHigh(std::size_t index) const {
    const std::size_t word = index / wordBits - 1;
    return high_ && word < high_->size() && (((*high_)[word] >> (index % wordBits)) & 1U) != 0;
}

bool IndexSet::intersectsHigh(const IndexSet& other) const {
    for (std::size_t i = 0; i < std::min(high_->size(), other.high_->size()); ++i)
        if (((*high_)[i] & (*other.high_)[i]) != 0)
            return true;
    return false;
}

std::size_t IndexSet::firstHigh() const {
    const auto word = std::find_if(high_->begin(), high_->end(), [](Word bits) { return bits != 0; });
    return wordBits * static_cast<std::size_t>(word - high_->begin() + 1) + std::countr_zero(*word);
}

} // namespace vl
