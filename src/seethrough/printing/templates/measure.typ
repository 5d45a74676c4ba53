// Puts questions to one function of a template. Python reads the answers, and no page is made.

#import "kit.typ": house-style
#let job = json(bytes(sys.inputs.job))
#import job.template as template

#show: house-style
#context [#metadata(job.questions.map(dictionary(template).at(job.function))) <answers>]
