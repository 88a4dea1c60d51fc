#include <algorithm>

#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "sources/entries.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/table_data.hpp"

namespace posterior {
namespace {

// Made up, and model-labelled. Each class borrows a few of the other's favourite words.
constexpr std::string_view kMadeUpMessages = R"(label|message
ham|Are you coming to the lecture at ten?
spam|You have won a free cruise! Call now to claim your prize
ham|I'll be home late, can you start dinner?
ham|Thanks for the notes, see you in class tomorrow
spam|URGENT: your account is locked. Click the link to verify now
ham|Are you free for lunch tomorrow?
spam|Free entry to our weekly draw. Text WIN to enter
ham|Call me when you get home
ham|The bus is late, I'll be there at six
spam|Claim your £500 cash prize today, call the hotline now
ham|Did you finish the homework? I am stuck on the last part
spam|Congratulations, you were selected for a free phone. Reply YES
ham|Happy birthday! See you at dinner tonight
ham|Can you bring my book to the library?
spam|Cheap loans, no checks. Apply now and get cash today
ham|Sorry I missed your call, I was in class
spam|Last chance! Your free gift expires tonight. Click to claim
ham|We won the match! Pizza at my place
ham|Meet me at the library after lunch
spam|You are a winner! Send your bank details to collect $1000
ham|I left my keys at home, are you there?
spam|Earn cash from home, no experience needed. Reply for the offer
ham|Thanks, that was a lovely evening
ham|The exam is moved to Friday, tell the others
spam|Exclusive offer: 90% off watches. Click the link now
ham|Do we need milk? I am at the shop
spam|Your parcel is held. Pay the £2 fee at this link
ham|See you at the station at noon
ham|Can I borrow your notes from the lecture?
spam|Win a free holiday for two. Text SUN now. Reply STOP to quit
ham|I'll send you the link to the slides tonight
spam|Final notice: claim your tax refund at the link
ham|Running late, sorry. Start without me
ham|Mum says dinner is at seven
spam|Double your money in a week, guaranteed. Call today
ham|How did the exam go?
spam|Free ringtones every week! Text TONE, only £3 a message
ham|Let me know when you are free to talk
ham|I have no cash on me, can you pay for lunch?
spam|Urgent! Your prize is waiting. Call before midnight to claim
ham|Good luck tomorrow, you will be fine
spam|Verify your password now or lose your account
ham|The lab is closed today, let's meet at the cafe
ham|Did you feed the cat this morning?
spam|Lose weight fast with this free trial offer
ham|I am on the train now, home in an hour
spam|Your number won our cash draw. Reply with your details
ham|Thanks for the gift, I love it
ham|Shall we do the homework together on Sunday?
spam|Limited offer: a free voucher for every customer. Click here
ham|Sorry, can we meet tomorrow instead?
spam|Are you coming to claim your reward? It expires at noon
ham|What time does the film start tonight?
ham|I think I left my phone in your car
spam|We tried to call you about your free upgrade. Call back now
ham|The lecture was good, I'll tell you at lunch
spam|Guaranteed loan of $5000, apply at the link today
ham|Can you call the plumber in the morning?
ham|See you next week, have a good holiday
spam|Congratulations! Click to collect your gift voucher
)";

Job<std::shared_ptr<const Data>> load_made_up(Spec spec, std::uint32_t seed, Assets& /*assets*/) {
  CsvOptions options;
  options.separator = '|';
  spec.values.emplace_back(data_key::kMessage, "message");
  co_return built_in_table(kMadeUpMessages, options, spec, seed);
}

Parameter words_key() {
  return declare::integer(
      "words", "Words", "So many of the commonest words in the training messages become features.",
      2000, 1, 50'000, log_stops(5, 20'000));
}

Parameter letters_key() {
  return {.key = data_key::kLetters,
          .label = "Letters at each end",
          .help =
              "For names and other short strings: the features are their first and last "
              "letters, up to so many, in place of words.",
          .type = Parameter::Type::integer,
          .min = 1,
          .max = data_key::kMostLetters,
          .stops = {1, 2, 3, 4, 5},
          .if_null = "words"};
}

}  // namespace

std::vector<SourceKind> message_sources() {
  std::vector<Parameter> own = table_file_keys();
  own.insert(own.end(),
             {file_key("message", "Message",
                       "The column of messages. By default it is the one with most text.",
                       Parameter::Type::column),
              words_key(), letters_key(), test_fraction_key(0.25, "test_path")});
  for (const auto keys : {preparation_keys, layout_keys, cell_keys})
    std::ranges::move(keys(), std::back_inserter(own));
  own.push_back(old_version_key());
  return {{{"spam",
            "Spam (made up)",
            "Sixty made-up text messages, spam or ham, as bits that say which words each has.",
            {words_key(), test_fraction_key(0.25)}},
           "boundaries",
           nullptr,
           load_made_up},
          {{"messages", "Your messages",
            "Labelled messages of your own, one in each row of a table, as bits that say which "
            "words each has.",
            std::move(own)},
           "boundaries",
           nullptr,
           load_table_files,
           SourceKind::OwnFiles::messages,
           with_table_guesses}};
}

}  // namespace posterior
