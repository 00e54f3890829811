counts_follow_report: true
