"""The chatbot assignment: in round 1, lock a plan, read the rival's, then revise and explain.

Only in round 1 does a student stand where the rival stood, so the later rounds are as usual.
"""
