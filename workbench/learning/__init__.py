"""`rules learn`: from trees and the dependencies of the same words to a rule file. Start at learner.py."""
